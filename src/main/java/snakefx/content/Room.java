package snakefx.content;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import snakefx.common.Message;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.RoomPlan;
import snakefx.content.expedition.World;
import snakefx.content.goal.Objective;
import snakefx.content.level.Layout;
import snakefx.content.level.Level;
import snakefx.content.look.Theme;
import snakefx.engine.Rules;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/**
 * A room of an expedition. Rooms are equal if the runs that have led to them are.
 *
 * @param run the expedition as it enters the room
 */
public record Room(Expedition run, RoomPlan plan) implements GameKind {
    public static Room nextOf(Expedition run) {
        return new Room(run, RoomPlan.of(run));
    }

    public Setup setup() {
        return new Setup(
                new Options(Mode.CLASSIC, plan.level().size(), plan.speed(), 1, Set.of()),
                Optional.empty(),
                OptionalLong.of(plan.seed()),
                Rules.VERSION,
                this);
    }

    /** Returns what a room is called, such as "Pond 2". It is counted from 0. */
    public static Message nameOf(int room) {
        return Message.of(
                "room.name", Message.of("theme." + World.of(room).theme().id()), room % World.ROOMS + 1);
    }

    @Override
    public Objective objective(Optional<Level> level) {
        return plan.objective();
    }

    @Override
    public int apples(Setup setup) {
        return 0;
    }

    @Override
    public Layout layOut(Setup setup, Layout alone) {
        return plan.layout();
    }

    @Override
    public Stream<TwistSpec> twists(Setup setup) {
        return plan.twists().stream();
    }

    @Override
    public List<TwistType> introduces() {
        return plan.introduced();
    }

    @Override
    public boolean isChosen() {
        return false;
    }

    @Override
    public Optional<Message> title() {
        return Optional.of(nameOf(run.room()));
    }

    @Override
    public Optional<Theme> theme() {
        return Optional.of(World.of(run.room()).theme());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Room room && run.equals(room.run);
    }

    @Override
    public int hashCode() {
        return run.hashCode();
    }
}
