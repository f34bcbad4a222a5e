package snakefx.bot.arena;

/**
 * How well a bot of the arena plays.
 *
 * @param delay by how many steps it sees the other snakes late. At 1 it answers a turn after about 270 ms
 * @param searchLimit how many cells it looks through, for food and for room, after each move that it thinks of
 * @param caution how much it dislikes coming near a head
 * @param rest for how many steps it leaves the others alone, at its start and after each chase
 */
public record Skill(int delay, int searchLimit, double caution, int rest) {
    public static final Skill EASY = new Skill(3, 30, 0.8, 240);
    public static final Skill MEDIUM = new Skill(2, 70, 1.5, 60);
    public static final Skill HARD = new Skill(1, 160, 5, 45);
}
