package snakefx.content.creature;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.Segment;

/** A state of a creature: what it shows, how it can be caught, and what it does next. Poses are constants. */
final class Pose {
    /** The pose of a creature that has left the game. */
    static final Pose GONE = hidden();

    /** What a creature does. It returns the creature as it is afterwards. */
    interface Action {
        Action NONE = (creature, habitat) -> creature;

        Creature apply(Creature creature, Habitat habitat);
    }

    private final Function<Creature, List<Item>> pieces;
    private BiPredicate<Creature, Segment> isOpen = (creature, bite) -> false;
    private Function<Creature, Stream<Overlay>> marks = creature -> Stream.empty();
    private boolean isThreat;
    private boolean canBeCoiled;
    private boolean isDazed;
    private Action whenDue = Action.NONE;
    private Action inEachStep = Action.NONE;

    private Pose(Function<Creature, List<Item>> pieces) {
        this.pieces = pieces;
    }

    /** Returns a pose in which a creature is under the ground or in the air. */
    static Pose hidden() {
        return of(creature -> List.of());
    }

    /** Returns a pose in which a creature stands on its cell, and hurts a head that runs into it. */
    static Pose of(ItemType body) {
        return of(creature -> List.of(new Item(body, creature.cell())));
    }

    static Pose of(Function<Creature, List<Item>> pieces) {
        return new Pose(pieces);
    }

    /** Lets a bite from any side catch the creature. */
    Pose open() {
        return openTo((creature, bite) -> true);
    }

    Pose openTo(BiPredicate<Creature, Segment> bites) {
        return with(pose -> pose.isOpen = bites);
    }

    Pose coilable() {
        return with(pose -> pose.canBeCoiled = true);
    }

    Pose dazed() {
        return with(pose -> pose.isDazed = true);
    }

    /** Shows the marked cells as a threat, so that the creature may hurt there. */
    Pose threatening() {
        return threatening(Signs.THREAT);
    }

    Pose threatening(OverlayType sign) {
        return marking(sign).with(pose -> pose.isThreat = true);
    }

    Pose marking(OverlayType sign) {
        return showing(creature -> creature.marked().stream().map(cell -> new Overlay(sign, cell)));
    }

    Pose showing(Function<Creature, Stream<Overlay>> more) {
        return with(pose -> pose.marks = creature -> Stream.concat(marks.apply(creature), more.apply(creature)));
    }

    /** Sets what the creature does once its steps in this pose are over. */
    Pose then(Action action) {
        return with(pose -> pose.whenDue = action);
    }

    /** Sets what the creature does in each step, before it counts that step. */
    Pose watching(Action action) {
        return with(pose -> pose.inEachStep = action);
    }

    List<Item> pieces(Creature creature) {
        return pieces.apply(creature);
    }

    boolean isOpen(Creature creature, Segment bite) {
        return isOpen.test(creature, bite);
    }

    Stream<Overlay> marks(Creature creature) {
        return marks.apply(creature);
    }

    boolean isThreat() {
        return isThreat;
    }

    boolean canBeCoiled() {
        return canBeCoiled;
    }

    boolean isDazed() {
        return isDazed;
    }

    Action whenDue() {
        return whenDue;
    }

    Action inEachStep() {
        return inEachStep;
    }

    private Pose with(Consumer<Pose> change) {
        var copy = new Pose(pieces);
        copy.isOpen = isOpen;
        copy.marks = marks;
        copy.isThreat = isThreat;
        copy.canBeCoiled = canBeCoiled;
        copy.isDazed = isDazed;
        copy.whenDue = whenDue;
        copy.inEachStep = inEachStep;
        change.accept(copy);
        return copy;
    }
}
