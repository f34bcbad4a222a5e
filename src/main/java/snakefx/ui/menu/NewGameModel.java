package snakefx.ui.menu;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.Size;
import snakefx.mode.ChallengeCode;
import snakefx.mode.Mode;
import snakefx.mode.Range;
import snakefx.mode.Setup;

/** The options on the new game screen. Each is stepped by -1 or 1, and goes round at its ends. */
final class NewGameModel {
    private static final List<Size> SIZES = List.of(new Size(10, 9), new Size(17, 15), new Size(24, 21));
    private static final List<Integer> APPLES = List.of(1, 3, 5, 10);
    private static final int LARGEST_SIDE = 64;
    private static final Range WIDTH = new Range(Range.WIDTH.min(), LARGEST_SIDE);
    private static final Range HEIGHT = new Range(Range.HEIGHT.min(), LARGEST_SIDE);

    private Setup setup;
    private boolean custom;

    /** Starts from the last game, as far as the menu can offer it. */
    NewGameModel(Setup last) {
        Size size = last.size();
        boolean offered = last.level().isEmpty() && WIDTH.contains(size.width()) && HEIGHT.contains(size.height());
        setup = Setup.of(last.mode())
                .withSize(offered ? size : last.mode().size())
                .withSpeed(last.speed())
                .withApples(last.apples());
        custom = !sizes().contains(setup.size());
    }

    Setup setup() {
        return setup;
    }

    /** Whether width and height are set one by one. */
    boolean custom() {
        return custom;
    }

    /** Takes a code's game, seed and all, or throws an {@link IllegalArgumentException} with the cause. */
    void useCode(String code) {
        setup = ChallengeCode.parse(code);
        custom = !sizes().contains(setup.size());
    }

    void dropCode() {
        setup = setup.withoutChosenSeed();
    }

    void stepMode(int by) {
        setup = Setup.of(step(List.of(Mode.values()), setup.mode(), by));
        custom = false;
    }

    /** A custom size comes after the ready-made ones. */
    void stepSize(int by) {
        List<Size> sizes = sizes();
        int index = Math.floorMod((custom ? sizes.size() : sizes.indexOf(setup.size())) + by, sizes.size() + 1);
        custom = index == sizes.size();
        if (!custom) {
            setup = setup.withSize(sizes.get(index));
        }
    }

    void stepWidth(int by) {
        setup = setup.withSize(
                new Size(step(WIDTH, setup.size().width(), by), setup.size().height()));
    }

    void stepHeight(int by) {
        setup = setup.withSize(
                new Size(setup.size().width(), step(HEIGHT, setup.size().height(), by)));
    }

    void stepSpeed(int by) {
        setup = setup.withSpeed(step(Range.SPEED, setup.speed(), by));
    }

    void stepApples(int by) {
        List<Integer> counts = Stream.concat(APPLES.stream(), Stream.of(setup.apples()))
                .distinct()
                .sorted()
                .toList();
        setup = setup.withApples(step(counts, setup.apples(), by));
    }

    private List<Size> sizes() {
        return Stream.concat(SIZES.stream(), Stream.of(setup.mode().size()))
                .distinct()
                .sorted(Comparator.comparingInt(Size::area))
                .toList();
    }

    private static <T> T step(List<T> choices, T current, int by) {
        return choices.get(Math.floorMod(choices.indexOf(current) + by, choices.size()));
    }

    private static int step(Range range, int current, int by) {
        return range.min() + Math.floorMod(current - range.min() + by, range.max() - range.min() + 1);
    }
}
