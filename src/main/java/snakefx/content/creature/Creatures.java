package snakefx.content.creature;

import java.util.List;
import java.util.Map;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Item;
import snakefx.engine.twist.TwistNumber;

/** The list of all creatures and bosses. Level files, the editor and the property tests read it. */
public final class Creatures {
    public static final List<Species> ALL = List.of(
            Mouse.SPECIES,
            Hedgehog.SPECIES,
            Scorpion.SPECIES,
            Mole.SPECIES,
            Frog.SPECIES,
            Crab.SPECIES,
            Penguin.SPECIES,
            Snowman.SPECIES,
            Spider.SPECIES,
            Owl.SPECIES,
            MoleKing.SPECIES,
            Sandworm.SPECIES,
            Heron.SPECIES,
            Walrus.SPECIES,
            Mongoose.SPECIES);

    /** The most creatures that a level may place. */
    public static final int MOST = 99;

    /** The length from which on a boss lays no apple, in all its phases. Each boss has its own unless this is given. */
    public static final TwistNumber FED_BELOW = new TwistNumber("fed below", -1);

    private static final String FACING = "facing";
    private static final String TURN = "turn";

    private Creatures() {}

    /** Returns the tags of a level's item for a creature that faces one way. */
    public static Map<String, Integer> facing(Direction way) {
        return Map.of(FACING, Direction.ALL.indexOf(way));
    }

    /**
     * Returns a level's item for a creature that is not there at first. Those with a lower turn, from 1 on, arrive
     * before it.
     */
    public static Item arriving(Item placed, int turn) {
        return placed.withTag(TURN, turn);
    }

    /** Returns the species that has this id. */
    public static Species byId(String id) {
        return ALL.stream()
                .filter(species -> species.body().id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static boolean isBoss(Item piece) {
        return ALL.stream()
                .anyMatch(species ->
                        species.health().isPresent() && species.twist().items().contains(piece.type()));
    }

    /** Returns the cells that a creature of a level covers as the game starts. */
    public static List<Cell> cellsOf(Item placed) {
        return ALL.stream()
                .filter(species -> placed.is(species.body()))
                .flatMap(species -> Creature.of(species.first(), placed.cell(), facingOf(placed)).pieces().stream())
                .map(Item::cell)
                .toList();
    }

    static Direction facingOf(Item placed) {
        return Direction.ALL.get(placed.tag(FACING));
    }

    static int turnOf(Item placed) {
        return placed.tag(TURN);
    }
}
