package snakefx.ui.screen.play;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.SnakeView;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.KeyMap;
import snakefx.input.ScreenCommand;
import snakefx.player.Option;
import snakefx.player.Settings;

/** Turns steering commands into the directions that they stand for. */
record SteeringCommands(Settings settings) {
    /** Adds the commands of a person who plays alone at this computer, and so may steer with any keys or gamepad. */
    void addForOne(CommandTable table, Supplier<SnakeView> snake, Consumer<Direction> steer) {
        add(table, ScreenCommand.SOLO_STEERING, snake, steer);
        table.hint("hint.steer", ofASinglePlayer());
    }

    void add(
            CommandTable table,
            List<? extends Command> commands,
            Supplier<SnakeView> snake,
            Consumer<Direction> steer) {
        table.on(commands, command -> {
            Direction key = command.direction().orElseThrow();
            steer.accept(
                    settings.has(Option.TWO_KEYS) ? relative(key, snake.get().lastHeading()) : key);
        });
    }

    /** Returns the commands to name to a single player: the first set if they have changed it, or else the arrows. */
    List<GameCommand> ofASinglePlayer() {
        boolean isUsual = GameCommand.FIRST_SET.stream()
                .allMatch(command -> settings.keys().key(command).equals(KeyMap.DEFAULT.key(command)));
        List<GameCommand> set = isUsual ? GameCommand.SECOND_SET : GameCommand.FIRST_SET;
        return settings.has(Option.TWO_KEYS) ? List.of(set.get(1), set.get(3)) : set;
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
