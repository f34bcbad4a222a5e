package snakefx.content.perk;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.testing.AsciiGame.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snakefx.content.twist.LengthLimit;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.twist.Adjustment;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.testing.AsciiGame;

/**
 * Games with perks, in which no apple falls unless a creature asks for one. The letter {@code u} places a mouse, which
 * is open to any bite, and {@code s} a scorpion, which stands for four steps and guards the left side.
 */
final class PerkBoards {
    private static final String LEGEND =
            "; legend: u = mouse, s = scorpion left, h = hedgehog, n = snowman, p = pillar,"
                    + " c = mole-king, r = walrus left, b = heron\n";

    private PerkBoards() {}

    /** Returns a game with the perks whose ids are parted by spaces, and with the twists that they need. */
    static Game with(String ids, String drawing) {
        List<Perk> perks = Stream.of(ids.split(" ")).map(Perks::byId).toList();
        Rules rules = AsciiGame.setup("; speed: 3\n" + LEGEND + drawing).rules();
        List<TwistType> twists = new ArrayList<>(List.of(LengthLimit.TYPE));
        rules.twists().forEach(spec -> twists.add(spec.type()));
        perks.forEach(perk -> twists.addAll(perk.twist().needs()));
        perks.stream().flatMap(Perk::twists).forEach(twists::add);
        int most = Adjustment.apply(
                perks.stream().flatMap(perk -> perk.adjustments().stream()).toList(), LengthLimit.MOST);
        return AsciiGame.withoutApples(
                rules,
                Perks.inOrder(twists).stream()
                        .map(TwistSpec::of)
                        .map(spec -> spec.type().equals(LengthLimit.TYPE) ? spec.with(LengthLimit.MOST, most) : spec)
                        .toList());
    }

    /** Lets a short snake run round in a square for some steps. */
    static Game circle(Game game, int steps) {
        for (int i = 0; i < steps; i++) {
            game.turn(0, game.player().heading().clockwise());
            game.step();
        }
        return game;
    }

    /** Circles until something is so, and fails if it never is. */
    static Game circleUntil(Game game, Predicate<Game> isSo) {
        for (int i = 0; i < 500 && !isSo.test(game); i++) {
            circle(game, 1);
        }
        assertThat(game).matches(isSo);
        return game;
    }

    /** Moves the head right and then down, as far as a cell. */
    static Game walkTo(Game game, Cell cell) {
        Cell head = game.player().head();
        return play(game, "R.".repeat(cell.x() - head.x()) + "D.".repeat(cell.y() - head.y()));
    }

    /** Returns the length that the snake has once it has grown by all that it is owed. */
    static int cells(GameView game) {
        return game.player().length() + game.player().owedGrowth();
    }

    static int fired(GameView game, String perk) {
        return game.eventCounts().getOrDefault(perk, 0);
    }

    static List<Cell> dazed(GameView game) {
        return AsciiGame.signs(game, "stars");
    }
}
