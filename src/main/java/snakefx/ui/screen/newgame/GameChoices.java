package snakefx.ui.screen.newgame;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.common.Choices;
import snakefx.common.Range;
import snakefx.common.RefusalException;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;
import snakefx.profile.LevelFile;
import snakefx.replay.Challenge;

/** The options on the new game screen. Each is stepped by -1 or 1, and goes round at its ends. */
final class GameChoices {
    private static final List<Size> SIZES = List.of(
            new Size(10, 9),
            new Size(17, 15),
            new Size(24, 21),
            new Size(100, 100),
            new Size(300, 300),
            new Size(1000, 1000));
    private static final List<Integer> APPLES = List.of(1, 3, 5, 10);

    /**
     * The options for one snake on the open field. The level and the twists are added last, because they
     * may not fit together.
     */
    private Setup options;

    private boolean custom;
    private final UnaryOperator<Setup> withPlayers;
    private Set<TwistType> twists = Set.of();
    private final List<Level> builtIn;
    private List<LevelChoice> levels;
    private LevelChoice level = LevelChoice.OPEN;
    private Optional<Setup> coded = Optional.empty();

    /**
     * Starts from the last game, as far as the menu can offer it.
     *
     * @param builtIn the levels of the game that are offered
     * @param withPlayers turns the options for one snake into the game that would be played
     */
    GameChoices(Setup last, List<Level> builtIn, UnaryOperator<Setup> withPlayers) {
        this.builtIn = builtIn;
        this.withPlayers = withPlayers;
        levels = LevelChoice.all(builtIn, List.of());
        Size size = last.size();
        boolean offered = SIZES.contains(size) || fitsTheFields(size);
        options = openFieldOptions(last, offered);

        adopt(last);
    }

    /**
     * Returns the game that the options give.
     *
     * @throws IllegalArgumentException with the cause, if the options do not go together
     */
    Setup setup() {
        return withPlayers.apply(forOneSnake());
    }

    Setup forOneSnake() {
        if (level.error().isPresent()) {
            throw new RefusalException(level.error().get());
        }
        return coded.orElseGet(() -> level.played()
                .map(board -> Setup.of(options.mode(), board)
                        .withSpeed(options.speed())
                        .withApples(
                                Math.max(options.apples(), board.keys().apples().orElse(0))))
                .orElse(options)
                .withTwists(Stream.concat(twists.stream(), twistsOfTheLevel().stream())
                        .collect(Collectors.toSet())));
    }

    Setup options() {
        return options;
    }

    LevelChoice level() {
        return level;
    }

    Set<TwistType> twists() {
        return twists;
    }

    /** Returns whether the width and the height are set separately. */
    boolean custom() {
        return custom;
    }

    /** Takes over a code's game with its seed, or throws an {@link IllegalArgumentException} with the cause. */
    void useCode(String code) {
        Setup game = Challenge.setupIn(code);
        coded = Optional.of(game);
        options = openFieldOptions(game, true);

        adopt(game);
    }

    boolean coded() {
        return coded.isPresent();
    }

    void dropCode() {
        coded = Optional.empty();
    }

    /** Lists the player's own levels, and chooses the one in {@code wanted} if that is given. */
    void setOwnLevels(List<LevelFile> own, Optional<Path> wanted) {
        levels = LevelChoice.all(builtIn, own);
        choose(levels.stream()
                .filter(choice -> wanted.isPresent() && choice.file().equals(wanted))
                .findFirst()
                .orElse(level));
    }

    void stepMode(int by) {
        options = Setup.of(Choices.step(List.of(Mode.values()), options.mode(), by));
        custom = false;
    }

    /** Steps through the sizes. The custom size comes after the ready-made ones. */
    void stepSize(int by) {
        List<Size> sizes = sizes();
        int index = Math.floorMod((custom ? sizes.size() : sizes.indexOf(options.size())) + by, sizes.size() + 1);
        custom = index == sizes.size();
        if (!custom) {
            options = options.withSize(sizes.get(index));
        } else if (!fitsTheFields(options.size())) {
            options = options.withSize(options.mode().size());
        }
    }

    void stepWidth(int by) {
        Size size = options.size();
        options = options.withSize(new Size(Range.MENU_WIDTH.step(size.width(), by), size.height()));
    }

    void stepHeight(int by) {
        Size size = options.size();
        options = options.withSize(new Size(size.width(), Range.MENU_HEIGHT.step(size.height(), by)));
    }

    void stepSpeed(int by) {
        options = options.withSpeed(Range.SPEED.step(options.speed(), by));
    }

    void stepApples(int by) {
        List<Integer> counts = Stream.concat(APPLES.stream(), Stream.of(options.apples()))
                .distinct()
                .sorted()
                .toList();
        options = options.withApples(Choices.step(counts, options.apples(), by));
    }

    void stepLevel(int by) {
        level = Choices.step(levels, level, by);
    }

    void toggle(TwistType twist) {
        var changed = new HashSet<>(twists);
        if (!changed.remove(twist)) {
            changed.add(twist);
        }
        twists = TwistType.setOf(changed);
    }

    /** Replaces the twists with two or three random ones that can be played with the other options. */
    void surprise(RandomGenerator random) {

        var candidates = new ArrayList<>(Twists.ALL);

        twists = Set.of();
        int wanted = 2 + random.nextInt(2);
        while (twists.size() < wanted && !candidates.isEmpty()) {
            TwistType twist = candidates.remove(random.nextInt(candidates.size()));
            toggle(twist);
            try {
                setup();
            } catch (IllegalArgumentException conflict) {
                toggle(twist);
            }
        }
    }

    private static boolean fitsTheFields(Size size) {
        return Range.MENU_WIDTH.contains(size.width()) && Range.MENU_HEIGHT.contains(size.height());
    }

    private static Setup openFieldOptions(Setup game, boolean sizeOffered) {
        return Setup.of(game.mode())
                .withSize(
                        sizeOffered && game.level().isEmpty()
                                ? game.size()
                                : game.mode().size())
                .withSpeed(game.speed())
                .withApples(game.apples());
    }

    private void adopt(Setup game) {
        custom = !sizes().contains(options.size());
        choose(game.level().map(LevelChoice::of).orElse(LevelChoice.OPEN));
        twists = TwistType.setOf(game.twists().stream()
                .filter(twist -> !twistsOfTheLevel().contains(twist))
                .toList());
    }

    private Set<TwistType> twistsOfTheLevel() {
        return level.played().map(board -> board.keys().twists()).orElse(Set.of());
    }

    /**
     * Chooses a level. One that is not in the list, such as one from the command line, can be played until another is
     * chosen.
     */
    private void choose(LevelChoice wanted) {
        level = levels.stream().filter(it -> it.matches(wanted)).findFirst().orElse(wanted);
    }

    private List<Size> sizes() {
        return Stream.concat(SIZES.stream(), Stream.of(options.mode().size()))
                .distinct()
                .sorted(Comparator.comparingInt(Size::area))
                .toList();
    }
}
