package snakefx.content.creature;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.SnakeView;

/**
 * Turns its back on a head and spins webs behind and beside it. A head on a web can neither turn nor bite the spider.
 */
final class Spider {
    private static final ItemType BODY = Species.body("spider", 'y', Colour.MAGENTA);
    private static final ItemType WEB =
            ItemType.ground("web").slippery().withMark('w').withGlyph(new Glyph("WW", Colour.MAGENTA, false));
    private static final EventType SPUN = new EventType("web-spun");
    private static final Pose STANDING = Pose.of(Spider::withWebs)
            .coilable()
            .openTo((spider, bite) -> !spider.trail().contains(spider.cell().towards(bite.entered(), -1)));
    private static final Pose WALKING = STANDING.then(Spider::walk);
    private static final Pose SPINNING = STANDING.threatening().then(Spider::spin);
    static final Species SPECIES =
            new Species(208, BODY, WALKING, twist -> twist.withItems(WEB).withEvents(SPUN));

    private static final int WALK = 4;
    private static final int WALK_STEPS = 2;
    private static final int SPINNING_STEPS = 4;
    private static final int RESTING_STEPS = 26;
    private static final int MOST_WEBS = 16;

    private Spider() {}

    private static List<Item> withWebs(Creature spider) {
        return Stream.concat(
                        Stream.of(new Item(BODY, spider.cell())),
                        spider.trail().stream().map(cell -> new Item(WEB, cell)))
                .toList();
    }

    /** It spins before its first walk, and after each. */
    private static Creature walk(Creature spider, Habitat habitat) {
        Optional<SnakeView> prey = habitat.prey(spider);
        if (prey.isEmpty()) {
            return spider;
        }
        if (spider.count() == 0) {
            return aim(spider.turned(Terrain.towards(prey.get().head(), spider.cell())), habitat);
        }
        return Terrain.waysFrom(spider.facing()).stream()
                .map(spider::turned)
                .filter(turned -> habitat.terrain.isEmpty(habitat.terrain.ahead(turned))
                        && habitat.terrain.isInTheOpen(habitat.terrain.ahead(turned)))
                .findFirst()
                .map(turned -> turned.at(habitat.terrain.ahead(turned)))
                .orElse(spider)
                .counting(spider.count() - 1)
                .waiting(WALK_STEPS);
    }

    /** The line ahead of it is left free. No web lies beside a wall, into which it would steer a head. */
    private static Creature aim(Creature spider, Habitat habitat) {
        Direction front = spider.facing();
        List<Cell> way = habitat.terrain.line(spider.cell(), front, 2);
        List<Cell> webs = habitat.terrain.game().board().within(2, List.of(spider.cell())).stream()
                .filter(cell -> !cell.equals(spider.cell()) && !way.contains(cell) && takesAWeb(cell, habitat))
                .toList();
        return spider.trailing(spider.trail().stream()
                        .filter(cell -> !way.contains(cell))
                        .toList())
                .announce(SPINNING, webs, SPINNING_STEPS);
    }

    private static Creature spin(Creature spider, Habitat habitat) {
        habitat.emit(SPUN, spider.cell());
        List<Cell> webs = Stream.concat(
                        spider.marked().stream().filter(cell -> takesAWeb(cell, habitat)), spider.trail().stream())
                .limit(MOST_WEBS)
                .toList();
        return spider.trailing(webs).counting(WALK).become(WALKING, RESTING_STEPS);
    }

    private static boolean takesAWeb(Cell cell, Habitat habitat) {
        return habitat.terrain.isInTheOpen(cell)
                && habitat.terrain.game().groundAt(cell).isEmpty();
    }
}
