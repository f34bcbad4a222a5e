package snakefx.bot.arena;

import java.util.Optional;
import snakefx.engine.grid.Cell;

/** What a bot of the arena does besides eating what lies in its way. */
sealed interface Temper permits Grazer, Scavenger, Hunter, Ringer {
    /**
     * A cell to head for, and whether it is worth a dash.
     *
     * @param urge what each move towards it is worth, where a crumb is worth 1
     */
    record Aim(Cell cell, boolean dashes, double urge) {}

    /** Returns the temper of the snake with this number. The tempers take turns. */
    static Temper of(int snake, Skill skill) {
        return switch (snake % 4) {
            case 0 -> new Grazer();
            case 1 -> new Scavenger();
            case 2 -> new Hunter(new Chase(skill.rest()));
            default -> new Ringer(new Chase(skill.rest()));
        };
    }

    /** Returns what the bot is after in this step. With nothing, it grazes. */
    Optional<Aim> aim(Surroundings around);

    /** Returns by what factor the bot is more careful than others, and gives heads a wider berth. */
    default int caution() {
        return 1;
    }
}
