package snakefx.player;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import snakefx.common.Message;
import snakefx.common.RefusalException;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.Feat;
import snakefx.content.expedition.RankRule;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.content.expedition.World;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;

/**
 * The player's expeditions, and what those have opened. Making a change twice gives the same as making it once.
 *
 * @param feats the most that one run has counted, for each counter of a {@link Feat}
 */
public record ExpeditionBook(List<ExpeditionScore> runs, Map<String, Integer> feats) {
    public static final ExpeditionBook EMPTY = new ExpeditionBook(List.of(), Map.of());

    public ExpeditionBook {
        runs = List.copyOf(runs);
        feats = Map.copyOf(feats);
    }

    public ExpeditionBook entered(ExpeditionScore score, Map<String, Integer> counted) {
        var best = new HashMap<>(feats);
        counted.forEach((counter, count) -> best.merge(counter, count, Math::max));
        return new ExpeditionBook(
                Stream.concat(
                                runs.stream(),
                                Stream.of(score)
                                        .filter(any -> runs.stream()
                                                .noneMatch(run -> run.id().equals(score.id()))))
                        .toList(),
                best);
    }

    /** Returns the runs of a species at a rank, the best first. */
    public List<ExpeditionScore> table(SnakeSpecies species, int rank) {
        return runs.stream()
                .filter(run -> run.species() == species && run.rank() == rank)
                .sorted(ExpeditionScore.RANKING)
                .toList();
    }

    public int mostRooms() {
        return runs.stream().mapToInt(ExpeditionScore::rooms).max().orElse(0);
    }

    /** Returns the highest rank that is open, which is one above the highest that is won. */
    public int highestRank() {
        return Math.min(
                RankRule.RANKS.max(),
                runs.stream()
                        .filter(ExpeditionScore::isWon)
                        .mapToInt(run -> run.rank() + 1)
                        .max()
                        .orElse(0));
    }

    public boolean isOpen(SnakeSpecies species) {
        return mostRooms() >= World.ROOMS * species.bossesToOpen();
    }

    public int progress(Feat feat) {
        return Math.min(feat.target(), feats.getOrDefault(feat.counter(), 0));
    }

    public List<Perk> deck() {
        return Perks.ALL.stream()
                .filter(perk -> Feat.of(perk)
                        .filter(feat -> progress(feat) < feat.target())
                        .isEmpty())
                .toList();
    }

    /**
     * Returns how a run sets out. It teaches the twists until a run has come to its first boss, unless its seed was
     * chosen.
     * @throws RefusalException if the species or the rank is not open
     */
    public Departure departure(SnakeSpecies species, int rank, OptionalLong seed) {
        if (!isOpen(species)) {
            throw new RefusalException(
                    "expedition.species", Message.of("species." + species.id()), species.bossesToOpen());
        } else if (rank > highestRank()) {
            throw new RefusalException("expedition.rank", rank, rank - 1);
        }
        return new Departure(
                seed.orElseGet(Departure::drawSeed),
                species,
                rank,
                deck(),
                seed.isEmpty() && mostRooms() < World.ROOMS - 1);
    }

    /** Returns the names of what is open here and was not in an earlier book. */
    public List<Message> openedSince(ExpeditionBook before) {
        return Stream.of(
                        Stream.of(SnakeSpecies.values())
                                .filter(species -> isOpen(species) && !before.isOpen(species))
                                .map(species -> Message.of("species." + species.id())),
                        Stream.of(highestRank())
                                .filter(rank -> rank > before.highestRank())
                                .map(rank -> Message.of("expedition.rank", rank)),
                        deck().stream()
                                .filter(perk -> !before.deck().contains(perk))
                                .map(perk -> Message.of("twist." + perk.id())))
                .flatMap(some -> some)
                .toList();
    }
}
