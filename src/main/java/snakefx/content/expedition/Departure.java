package snakefx.content.expedition;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.engine.state.Rng;

/**
 * All that is settled before an expedition begins.
 *
 * @param deck the perks that may be dealt
 * @param teaches whether the first rooms teach the three twists
 */
public record Departure(long seed, SnakeSpecies species, int rank, List<Perk> deck, boolean teaches) {
    /** A seed that is drawn is short enough to pass on by word of mouth. */
    private static final int DRAWN_SEEDS = 1_000_000_000;

    public Departure {
        RankRule.RANKS.check(rank);
        deck = Perks.ALL.stream().filter(deck::contains).toList();
    }

    public static long drawSeed() {
        return ThreadLocalRandom.current().nextInt(DRAWN_SEEDS);
    }

    /** Returns the random numbers for one purpose in one room, which nothing that the player does can shift. */
    Rng random(String purpose, int room) {
        return Rng.stream(seed, purpose, room);
    }
}
