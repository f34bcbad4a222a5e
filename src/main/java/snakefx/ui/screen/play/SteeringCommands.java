package snakefx.ui.screen.play;

import java.util.List;
import snakefx.engine.grid.Direction;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.KeyMap;
import snakefx.input.ScreenCommand;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.session.Run;

/** Turns steering commands into a seat and a direction, for the people who play a run. */
record SteeringCommands(Run run, Settings settings) {
    /** Gets each direction that a person steers in. */
    interface Target {
        void steer(int seat, Direction direction);
    }

    /**
     * Adds the steering commands to a table. Two people have a set of keys each. A single player has both sets, and H,
     * J, K and L too.
     */
    void addTo(CommandTable table, Target target) {
        List<Integer> people = run.session().people();
        int last = people.get(people.size() - 1);
        table.on(GameCommand.FIRST_SET, command -> steer(0, command, target));
        table.on(GameCommand.SECOND_SET, command -> steer(last, command, target));
        if (people.size() == 1) {
            table.on(ScreenCommand.SOLO_STEERING, command -> steer(0, command, target));
            table.hint("hint.steer", ofASinglePlayer());
        } else {
            table.hint("hint.player", inUse(GameCommand.FIRST_SET), 1);
            table.hint("hint.player", inUse(GameCommand.SECOND_SET), last + 1);
        }
    }

    /** Returns the commands to name to a single player: the first set if they have changed it, or else the arrows. */
    List<GameCommand> ofASinglePlayer() {
        boolean isUsual = GameCommand.FIRST_SET.stream()
                .allMatch(command -> settings.keys().key(command).equals(KeyMap.DEFAULT.key(command)));
        return inUse(isUsual ? GameCommand.SECOND_SET : GameCommand.FIRST_SET);
    }

    private List<GameCommand> inUse(List<GameCommand> set) {
        return settings.has(Option.TWO_KEYS) ? List.of(set.get(1), set.get(3)) : set;
    }

    private void steer(int seat, Command command, Target target) {
        Direction key = command.direction().orElseThrow();
        target.steer(
                seat,
                settings.has(Option.TWO_KEYS)
                        ? relative(key, run.game().snakes().get(seat).lastHeading())
                        : key);
    }

    /**
     * Returns the direction for a key in two-key steering. Up and down keep straight on, which starts a game and is
     * otherwise no turn.
     */
    private static Direction relative(Direction key, Direction heading) {
        return switch (key) {
            case RIGHT -> heading.clockwise();
            case LEFT -> heading.counterclockwise();
            case UP, DOWN -> heading;
        };
    }
}
