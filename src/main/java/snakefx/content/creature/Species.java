package snakefx.content.creature;

import java.util.Optional;
import java.util.function.UnaryOperator;
import snakefx.content.twist.Flood;
import snakefx.content.twist.Mirror;
import snakefx.content.twist.Shed;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.TwistType;

/** A kind of creature. A level that places its body switches on its twist, which has the id of that body. */
public final class Species {
    private static final Hazard CREATURE = new Hazard("creature");
    private static final Hazard BOSS = new Hazard("boss");

    private final ItemType body;
    private final Pose first;
    private final Pose away;
    private final Pose waiting;
    private final Pose dazed;
    private final Optional<Boss> boss;
    private final TwistType twist;

    /** Declares a creature. {@code content} adds what is its own to its twist. */
    Species(int number, ItemType body, Pose first, UnaryOperator<TwistType> content) {
        this(number, body, first, Optional.empty(), content);
    }

    /** Declares a boss. */
    Species(int number, ItemType body, Pose first, Boss boss, UnaryOperator<TwistType> content) {
        this(
                number,
                body,
                first,
                Optional.of(boss),
                twist -> content.apply(twist)
                        .withEvents(Boss.ROARED, boss.entrance(), boss.defeat())
                        .needing(Shed.TYPE));
    }

    private Species(int number, ItemType body, Pose first, Optional<Boss> boss, UnaryOperator<TwistType> content) {
        this.body = body;
        this.first = first;
        away = Arrival.away(first);
        waiting = Arrival.waiting(away);
        dazed = Pose.of(first::pieces).open().coilable().dazed().then((creature, habitat) -> creature.become(first, 0));
        this.boss = boss;
        twist = content.apply(new TwistType(body.id(), number, (context, spec) -> new Population(this, context, spec))
                .withItems(body)
                .withOverlays(Signs.ALL)
                .withEvents(Signs.DAZED)
                .withHazards(hazard())
                .withTraits(TwistType.Trait.NEEDS_LOOKAHEAD)
                .conflictingWith(Mirror.TYPE, "out-of-step")
                .conflictingWith(Flood.TYPE, "creatures-drown"));
    }

    /** Returns the body of a creature, which {@code sim} and a terminal show with a letter. */
    static ItemType body(String id, char letter, Colour colour) {
        return ItemType.creature(id).withMark(letter).withGlyph(Glyph.bold("" + letter + letter, colour));
    }

    /** Returns another picture of a creature, or another part of it. */
    static ItemType part(String id, ItemType body) {
        return ItemType.creature(id)
                .listedAs(body.id())
                .withMark(body.mark())
                .withGlyph(body.glyph())
                .withAdvice(body.advice());
    }

    public ItemType body() {
        return body;
    }

    public TwistType twist() {
        return twist;
    }

    /** Returns the hits that beat this species, if it is a boss. */
    public Optional<Integer> health() {
        return boss.map(Boss::health);
    }

    public int catchesIn(GameView game) {
        return game.catches().getOrDefault(body.id(), 0);
    }

    Pose first() {
        return first;
    }

    /** Returns the pose of a creature that was caught and will come back. */
    Pose away() {
        return away;
    }

    Pose waiting() {
        return waiting;
    }

    /** Returns the pose of a creature that another twist has dazed. */
    Pose dazed() {
        return dazed;
    }

    Optional<Boss> boss() {
        return boss;
    }

    Hazard hazard() {
        return boss.isPresent() ? BOSS : CREATURE;
    }
}
