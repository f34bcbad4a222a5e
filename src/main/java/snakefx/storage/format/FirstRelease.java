package snakefx.storage.format;

import java.util.List;
import java.util.Set;
import snakefx.common.Ids;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.TwistType;
import snakefx.replay.Ending;

/** Tells what the first release can read, which decides whether a file may still be of format 1. */
final class FirstRelease {
    private static final int TWISTS = 13;

    private static final int LONGEST_SIDE = 256;

    private static final Set<Ending> ENDINGS =
            Set.of(Ending.EDGE, Ending.WALL, Ending.OWN_BODY, Ending.OTHER_SNAKE, Ending.WON, Ending.LEFT);

    private FirstRelease() {}

    /** A level is stored with its keys, so the twists that those name count even if the game is played without them. */
    static boolean knows(Setup setup) {
        return Math.max(setup.size().width(), setup.size().height()) <= LONGEST_SIDE
                && knows(setup.twists())
                && setup.level().stream()
                        .allMatch(level -> knows(level.keys().twists())
                                && level.items().stream()
                                        .allMatch(item -> item.equals(new Item(ItemType.APPLE, item.cell()))));
    }

    static boolean knows(Set<TwistType> twists) {
        return twists.stream().allMatch(twist -> twist.number() < TWISTS);
    }

    static boolean knows(Ending ending) {
        return ENDINGS.contains(ending);
    }

    static boolean knowsMaze(String id) {
        return Ids.find(List.of(Maze.values()), id)
                .filter(maze -> maze.codeNumber() <= Maze.IN_THE_FIRST_RELEASE)
                .isPresent();
    }
}
