package snakefx.engine.state;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import snakefx.common.Identified;

/**
 * A kind of item. The engine knows what items do, and the twists declare which ones there are. A type is a constant, so
 * types are compared by identity. Its picture is {@code art/items/<id>.svg}.
 */
public final class ItemType implements Identified {
    /** The one type that the engine itself lays. */
    public static final ItemType APPLE =
            food("apple").withGlyph(Glyph.bold("()", Glyph.Colour.RED)).withMark('*');

    /** The effect of a head meeting an item. */
    public enum Contact {
        /** The item leaves the board, and counts as an apple. */
        EAT,
        /** The item leaves the board. It also gives up its cell when an apple has no other. */
        PICK_UP,
        /** The item is a creature. It leaves the board, and counts as a catch. */
        CATCH,
        /** The item moves on by one cell. It kills the snake if it cannot move. */
        PUSH,
        /**
         * The item kills the snake, and will go away in time. While a body covers it, its only effect is that a head
         * cannot follow the tail into its cell.
         */
        BLOCK,
        /** The item kills the snake, and stays. */
        BLOCK_FOR_GOOD,
        /** The item is ground: it stays, and bodies and other items may lie on it. Nothing random falls there. */
        CROSS
    }

    /** The way in which a bot should treat an item or an overlay. It is what a player learns from the rule's card. */
    public enum Advice {
        IGNORE,
        SEEK,
        /** It is worth a dash, because others want it too. */
        RACE,
        AVOID,
        /** A coil is to be closed round it. */
        ENCIRCLE,
        /** It is to be led into a {@link #TRAP}. */
        LURE,
        /** It stops a creature that charges at a head behind it. */
        TRAP,
        /** A body is to be laid across it. */
        CUT_OFF,
        /** A dash catches it from any side. */
        RAM,
        /** It is one of two, and a head that enters it comes out at the other. */
        SHORT_CUT
    }

    private final String id;
    private final Contact contact;
    private Glyph glyph = Glyph.plain("??");
    private char mark = '#';
    private boolean inLevels;
    private int points;
    private int growth;
    private Advice advice = Advice.IGNORE;
    private @Nullable ItemType destination;
    private @Nullable Hazard hazard;
    private @Nullable String listedAs;
    private @Nullable ItemType opens;
    private boolean isSlippery;

    private ItemType(String id, Contact contact) {
        this.id = id;
        this.contact = contact;
    }

    public static ItemType food(String id) {
        return new ItemType(id, Contact.EAT).withAdvice(Advice.SEEK).worth(1, 1);
    }

    public static ItemType pickup(String id) {
        return new ItemType(id, Contact.PICK_UP);
    }

    public static ItemType creature(String id) {
        return new ItemType(id, Contact.CATCH).worth(1, 1);
    }

    /** Returns a type that is meant to be pushed onto ground of the type {@code destination}. */
    public static ItemType pushable(String id, ItemType destination) {
        return new ItemType(id, Contact.PUSH).with(type -> type.destination = destination);
    }

    /** Returns a type that can be pushed, and has no place where it belongs. */
    public static ItemType movable(String id) {
        return new ItemType(id, Contact.PUSH);
    }

    public static ItemType wall(String id) {
        return new ItemType(id, Contact.BLOCK);
    }

    public static ItemType lastingWall(String id) {
        return new ItemType(id, Contact.BLOCK_FOR_GOOD);
    }

    public static ItemType ground(String id) {
        return new ItemType(id, Contact.CROSS);
    }

    public ItemType withGlyph(Glyph newGlyph) {
        return with(type -> type.glyph = newGlyph);
    }

    /** Sets the character that shows the item on the board that {@code sim} prints. */
    public ItemType withMark(char newMark) {
        return with(type -> type.mark = newMark);
    }

    /** Sets the item's character as {@link #withMark} does, and lets a level place the item with it. */
    public ItemType withLevelMark(char newMark) {
        return withMark(newMark).with(type -> type.inLevels = true);
    }

    public ItemType withAdvice(Advice newAdvice) {
        return with(type -> type.advice = newAdvice);
    }

    /** Sets what a snake gets for taking the item: the points of so many apples, and so many cells. */
    public ItemType worth(int apples, int cells) {
        return with(type -> {
            type.points = apples;
            type.growth = cells;
        });
    }

    /**
     * Names the cause of a death on this item, in place of {@link Hazard#WALL}. Ground that has one is a wall. For any
     * other item that is no wall, its twist decides when it kills.
     */
    public ItemType withHazard(Hazard cause) {
        return with(type -> type.hazard = cause);
    }

    /** Sets the kind under which {@code sim} lists the item among the {@code others}. */
    public ItemType listedAs(String kind) {
        return with(type -> type.listedAs = kind);
    }

    /** Makes this ground one on which a head takes no turn. */
    public ItemType slippery() {
        return with(type -> type.isSlippery = true);
    }

    /** Tells bots that walls of a type are open while all ground of this type is covered. */
    public ItemType opening(ItemType gate) {
        return with(type -> type.opens = gate);
    }

    @Override
    public String id() {
        return id;
    }

    public Contact contact() {
        return contact;
    }

    public int points() {
        return points;
    }

    public int growth() {
        return growth;
    }

    public boolean isWall() {
        return contact == Contact.BLOCK || contact == Contact.BLOCK_FOR_GOOD;
    }

    public boolean isFood() {
        return contact == Contact.EAT;
    }

    public boolean isCreature() {
        return contact == Contact.CATCH;
    }

    public boolean isGround() {
        return contact == Contact.CROSS;
    }

    public boolean isSlippery() {
        return isSlippery;
    }

    public Optional<ItemType> opens() {
        return Optional.ofNullable(opens);
    }

    /** Returns whether the item is food, or becomes food when it is pushed to its destination. */
    public boolean givesFood() {
        return isFood() || destination != null;
    }

    public Optional<Hazard> hazard() {
        return Optional.ofNullable(hazard);
    }

    /** Returns the kind under which {@code sim} lists the item. Apples and walls have lists of their own. */
    public Optional<String> listing() {
        return Optional.ofNullable(listedAs)
                .or(() -> Optional.of(id).filter(any -> !equals(APPLE) && !isWall() && hazard == null));
    }

    public Glyph glyph() {
        return glyph;
    }

    public char mark() {
        return mark;
    }

    public boolean hasLevelMark() {
        return inLevels;
    }

    public Advice advice() {
        return advice;
    }

    public Optional<ItemType> destination() {
        return Optional.ofNullable(destination);
    }

    @Override
    public String toString() {
        return id;
    }

    private ItemType with(Consumer<ItemType> change) {
        var copy = new ItemType(id, contact);
        copy.glyph = glyph;
        copy.mark = mark;
        copy.inLevels = inLevels;
        copy.points = points;
        copy.growth = growth;
        copy.advice = advice;
        copy.destination = destination;
        copy.hazard = hazard;
        copy.listedAs = listedAs;
        copy.opens = opens;
        copy.isSlippery = isSlippery;
        change.accept(copy);
        return copy;
    }
}
