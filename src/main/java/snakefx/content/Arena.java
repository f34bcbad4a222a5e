package snakefx.content;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snakefx.common.Choices;
import snakefx.common.Message;
import snakefx.common.Range;
import snakefx.content.arena.ArenaRules;
import snakefx.content.goal.Rival;
import snakefx.content.level.ArenaLayout;
import snakefx.content.level.Layout;
import snakefx.content.level.Level;
import snakefx.content.look.Theme;
import snakefx.content.twist.Respawn;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Goal;
import snakefx.engine.state.Verdict;
import snakefx.engine.twist.TwistSpec;

/** One player among a crowd of bots, on a large board. The run ends with the player's death. */
public record Arena(int bots, Rival level) implements GameKind {
    public static final Range BOTS = new Range(2, 50);

    public static final Arena USUAL = new Arena(30, Rival.EASY);

    private static final Size SIZE = new Size(80, 80);
    private static final List<Integer> CROWDS = List.of(10, 30, 50);

    /** Bots come back out of the player's sight. */
    private static final int CLEAR_OF_PLAYER = 30;

    public Arena {
        BOTS.check(bots);
    }

    public Setup setup() {
        return Setup.of(Mode.CLASSIC).as(this);
    }

    /** Returns this arena with the next size of crowd that the menu offers. */
    public Arena withNextCrowd() {
        return new Arena(
                CROWDS.stream().filter(crowd -> crowd > bots).findFirst().orElse(CROWDS.get(0)), level);
    }

    public Arena withNextLevel() {
        return new Arena(bots, Choices.step(Rival.BOTS, level, 1));
    }

    /** The arena has its own options, whichever are given. */
    @Override
    public Options complete(Options options) {
        return new Options(Mode.CLASSIC, SIZE, Mode.CLASSIC.speed(), 1, Set.of());
    }

    @Override
    public Goal goal(Setup setup) {
        return game -> game.player().alive() ? Verdict.PLAYING : Verdict.DEAD;
    }

    @Override
    public int apples(Setup setup) {
        return 0;
    }

    @Override
    public List<Rival> opponents(Optional<Level> played, Size board) {
        return Collections.nCopies(bots, level);
    }

    @Override
    public Layout layOut(Setup setup, Layout alone) {
        return ArenaLayout.of(SIZE, bots + 1);
    }

    @Override
    public Stream<TwistSpec> twists(Setup setup) {
        return Stream.concat(
                ArenaRules.forPlayers(1),
                Stream.of(TwistSpec.of(Respawn.TYPE).with(Respawn.CLEAR_OF_PLAYER, CLEAR_OF_PLAYER)));
    }

    @Override
    public Optional<Arena> arena() {
        return Optional.of(this);
    }

    @Override
    public boolean isChosen() {
        return false;
    }

    @Override
    public Optional<Message> title() {
        return Optional.of(Message.of("arena.title"));
    }

    @Override
    public Optional<Message> subtitle() {
        return Optional.of(Message.of("arena.details", bots, Message.of("arena.level." + level.id())));
    }

    @Override
    public Optional<Theme> theme() {
        return Optional.of(Theme.NIGHT);
    }
}
