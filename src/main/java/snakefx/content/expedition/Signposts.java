package snakefx.content.expedition;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.content.perk.Family;
import snakefx.content.perk.Perk;
import snakefx.content.twist.Burrows;
import snakefx.content.twist.Ice;
import snakefx.content.twist.Light;
import snakefx.content.twist.Mines;
import snakefx.content.twist.Poison;
import snakefx.content.twist.Thorns;
import snakefx.content.twist.Wall;
import snakefx.content.twist.Winged;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistType;

/** Chooses the signs of a room's burrows, and shows each on its burrow once that is open. */
final class Signposts {
    private static final List<TwistType> DARES =
            List.of(Wall.TYPE, Poison.TYPE, Light.TYPE, Ice.TYPE, Mines.TYPE, Thorns.TYPE, Winged.TYPE);

    private Signposts() {}

    /** Returns the signs that lead to a room. There is one way to a boss, and none beyond the last. */
    static List<Sign> before(int room, Expedition run) {
        if (room == Expedition.ROOMS) {
            return List.of();
        } else if (World.hasBoss(room)) {
            return List.of(new Sign.Boss(World.of(room)));
        }
        Rng rng = run.departure().random("signs", room);
        List<TwistType> twists = run.twists();
        List<TwistType> dares = DARES.stream()
                .filter(dare -> !(dare.equals(Ice.TYPE) && World.of(room) == World.FROST)
                        && twists.stream()
                                .allMatch(twist ->
                                        twist.conflictReason(List.of(dare), 1).isEmpty()))
                .toList();
        var others = new ArrayList<Sign>(List.of(new Sign.Shop(), new Sign.Dare(rng.pick(dares))));
        int count = 2 + rng.nextInt(2);
        var signs = new ArrayList<Sign>();
        if (isTheOne("feast", room, run.departure())) {
            signs.add(new Sign.Feast());
        }
        if (isTheOne("family", room, run.departure())) {
            signs.add(new Sign.Cards(Optional.of(rng.pick(familiesFor(run)))));
        } else {
            others.add(new Sign.Cards(Optional.empty()));
        }
        while (signs.size() < count) {
            signs.add(rng.nextInt(signs.size() + 1), others.remove(rng.nextInt(others.size())));
        }
        return List.copyOf(signs);
    }

    /** Returns a twist that shows some signs on their burrows. */
    static TwistType showing(Map<Cell, Sign> burrows) {
        List<Overlay> icons = burrows.entrySet().stream()
                .map(burrow -> new Overlay(
                        OverlayType.on(
                                Anchor.FLOOR,
                                burrow.getValue().icon(),
                                OverlayType.Trait.ICON,
                                OverlayType.Trait.GLOWING),
                        burrow.getKey()))
                .toList();
        return new TwistType("signposts", 125, context -> new Twist() {
            @Override
            public Stream<Overlay> overlays() {
                return Burrows.areOpen(context.game()) ? icons.stream() : Stream.empty();
            }
        });
    }

    /**
     * Returns whether a room is the one in its world that is drawn for a purpose. No burrow leads to the very first.
     */
    private static boolean isTheOne(String purpose, int room, Departure departure) {
        int first = room < World.ROOMS ? 1 : 0;
        return room % World.ROOMS
                == first + departure.random(purpose, room / World.ROOMS).nextInt(World.ROOMS - 1 - first);
    }

    private static List<Family> familiesFor(Expedition run) {
        List<Family> dealt = run.undealt().stream().map(Perk::family).distinct().toList();
        return dealt.isEmpty() ? List.of(Family.values()) : dealt;
    }
}
