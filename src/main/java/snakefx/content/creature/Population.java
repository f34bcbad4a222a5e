package snakefx.content.creature;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snakefx.content.twist.Coil;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.Variable;

/** Plays the creatures of one species, and keeps their pieces on the board. */
final class Population implements Twist, Wildlife {
    /** While a coil is needed, a shorter snake always has an apple. */
    static final int RING_LENGTH = 9;

    private static final int STEPS_AWAY = 12;

    private final Species species;
    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final int fedBelow;
    private final Variable<List<Creature>> creatures;
    private final Variable<Warnings> warnings;

    Population(Species species, TwistContext context, TwistSpec spec) {
        fedBelow = spec.get(Creatures.FED_BELOW);
        this.species = species;
        this.context = context;
        game = context.game();
        rng = context.random(species.body().id());
        creatures = context.variable(List.of());
        warnings = context.variable(Warnings.NONE);
    }

    @Override
    public void setUp() {
        List<Item> placed = context.levelItems().stream()
                .filter(item -> item.is(species.body()))
                .toList();
        placed.stream()
                .filter(item -> game.itemAt(item.cell()).equals(Optional.of(item)))
                .forEach(item -> context.discard(item.cell()));
        creatures.set(placed.stream()
                .map(item -> Creature.of(
                                Creatures.turnOf(item) > 0 ? species.waiting() : species.first(),
                                item.cell(),
                                Creatures.facingOf(item))
                        .counting(Creatures.turnOf(item)))
                .toList());
        creatures.get().forEach(creature -> creature.pieces().forEach(context::put));
    }

    /** Nothing may fall where a creature is yet to arrive. */
    @Override
    public boolean reserves(Cell cell) {
        return creatures.get().stream()
                .anyMatch(creature -> creature.pose().equals(species.waiting())
                        && creature.cell().equals(cell));
    }

    @Override
    public int appleCount(int count) {
        int shortest = game.living().mapToInt(SnakeView::length).min().orElse(0);
        if (species.boss().isPresent()) {
            boolean feeds =
                    fedBelow < 0 ? species.boss().get().feeds(shortest, species.catchesIn(game)) : shortest < fedBelow;
            return feeds ? Math.max(1, count) : 0;
        }
        boolean needsARing =
                species.twist().needs().contains(Coil.TYPE) && !creatures.get().isEmpty();
        return needsARing && shortest < RING_LENGTH ? Math.max(1, count) : count;
    }

    @Override
    public Optional<Hazard> hazardAt(SnakeView snake, Cell cell, Direction heading) {
        return guardAgainst(new Segment(cell, heading))
                .map(piece -> piece.type().hazard().orElse(species.hazard()));
    }

    /** A head waits in front of a creature that has come too lately to hurt it. */
    @Override
    public boolean blocksEntry(SnakeView snake, Cell cell, Direction heading) {
        var move = new Segment(cell, heading);
        return guardAgainst(move).isPresent() && !warnings.get().always(creature -> creature.warnsOf(move));
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        creatures.get().stream()
                .filter(creature -> creature.pieces().contains(item))
                .findFirst()
                .ifPresent(creature ->
                        replace(creature, item.type().isCreature() ? whenCaught(creature) : creature.gone()));
    }

    /** What is no creature, such as a molehill, is cleared by a coil beside it too. */
    @Override
    public boolean onEnclosed(SnakeView snake, List<Cell> cells) {
        CellSet touched = game.board().within(1, cells);
        List<Item> caught = creatures.get().stream()
                .filter(creature -> creature.pose().canBeCoiled())
                .map(creature -> creature.pieces().get(0))
                .filter(piece -> (piece.type().isCreature() ? cells : touched).contains(piece.cell()))
                .toList();
        caught.forEach(piece -> context.feed(snake, piece, Coil.FACTOR));
        return !caught.isEmpty();
    }

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.Caught caught && caught.isBite() && isOurs(caught.creature())) {
            Cell cell = caught.creature().cell();
            if (!wasOpenTo(new Segment(cell, game.snakes().get(caught.snake()).heading()))) {
                biter(cell).ifPresent(biter -> biter.onBitThrough(cell));
            }
        }
    }

    @Override
    public List<Item> exposed() {
        return present().stream()
                .flatMap(creature -> creature.pieces().stream()
                        .filter(piece -> piece.type().isCreature() && creature.canBeCaughtOn(piece.cell())))
                .toList();
    }

    @Override
    public List<Cell> daze(Predicate<Cell> where, int steps) {
        List<Creature> awake =
                ordinary(where).filter(creature -> !creature.pose().isDazed()).toList();
        awake.forEach(creature -> replace(creature, creature.become(species.dazed(), steps)));
        return awake.stream().map(Creature::cell).toList();
    }

    @Override
    public void lure(Predicate<Cell> where, Cell place) {
        var terrain = new Terrain(game);
        for (Creature creature :
                ordinary(where).filter(it -> it.pose().equals(species.dazed())).toList()) {
            Creature turned = creature.turned(Terrain.towards(creature.cell(), place));
            replace(creature, terrain.isEmpty(terrain.ahead(turned)) ? turned.at(terrain.ahead(turned)) : turned);
        }
    }

    @Override
    public void disperse() {
        creatures.get().forEach(creature -> replace(creature, creature.gone()));
    }

    @Override
    public void afterStep() {
        warnings.update(shown -> shown.at(game.millis()));
        if (game.steps() > 0) {
            Habitat habitat = habitat();
            creatures.get().forEach(creature -> replace(creature, act(creature, habitat)));
            creatures.update(
                    all -> Stream.concat(all.stream(), habitat.added().stream()).toList());
        }
        warnings.update(shown -> shown.with(game.millis(), present()));
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.concat(
                species.boss().flatMap(boss -> boss.veil(species.catchesIn(game))).stream(),
                present().stream()
                        .flatMap(creature -> Signs.of(
                                creature, game.board(), cell -> biter(cell).isPresent())));
    }

    private Creature act(Creature before, Habitat habitat) {
        Creature creature = before.pose().inEachStep().apply(before, habitat);
        if (creature.stepsLeft() > 1) {
            return creature.waiting(creature.stepsLeft() - 1);
        }
        boolean isTooSoon = creature.pose().isThreat()
                && !creature.marked().isEmpty()
                && !habitat.isAnnounced(creature.marked().get(0));
        return isTooSoon ? creature : creature.pose().whenDue().apply(creature, habitat);
    }

    /** Returns this species' piece on a cell, unless a head that makes a move would catch it. */
    private Optional<Item> guardAgainst(Segment move) {
        return game.itemAt(move.cell())
                .filter(this::isOurs)
                .filter(piece -> !wasOpenTo(move)
                        && !(piece.type().isCreature() && biter(move.cell()).isPresent()));
    }

    private boolean isOurs(Item item) {
        return species.twist().items().contains(item.type());
    }

    /** Returns the creatures that no longer wait for their turn. */
    private List<Creature> present() {
        var present = new ArrayList<>(creatures.get());
        present.removeIf(creature -> creature.pose().equals(species.waiting()));
        return present;
    }

    private boolean wasOpenTo(Segment move) {
        return warnings.get().ever(creature -> creature.isOpenTo(move));
    }

    private Optional<Biter> biter(Cell cell) {
        return context.twists(Biter.class).stream()
                .filter(biter -> biter.bitesThrough(
                        species.boss().isEmpty() || warnings.get().ever(creature -> creature.canBeCaughtOn(cell))))
                .reduce((earlier, later) -> later);
    }

    /** Returns the creatures that stand on some cells and are no boss. */
    private Stream<Creature> ordinary(Predicate<Cell> where) {
        return creatures.get().stream()
                .filter(creature -> species.boss().isEmpty()
                        && where.test(creature.cell())
                        && creature.pieces().stream()
                                .anyMatch(piece -> piece.type().isCreature()));
    }

    /** Where the goal asks for more catches than the level has creatures, each comes back to where it began. */
    private Creature whenCaught(Creature creature) {
        if (species.boss().isPresent()) {
            return species.boss().get().hit(creature, habitat());
        }
        long placed = context.levelItems().stream()
                .filter(item -> item.type().isCreature())
                .count();
        return game.goal().catchesToWin() > placed
                ? Creature.of(species.away(), creature.home(), creature.facing())
                        .waiting(STEPS_AWAY)
                : creature.gone();
    }

    /** Puts a creature in place of what it was. Its pieces glide from where they were. */
    private void replace(Creature before, Creature after) {
        if (before.equals(after)) {
            return;
        }
        var all = new ArrayList<>(creatures.get());
        all.set(all.indexOf(before), after);
        all.removeIf(creature -> creature.pose().equals(Pose.GONE));
        creatures.set(List.copyOf(all));
        List<Item> was = before.pieces();
        List<Item> is = after.pieces();
        was.stream().filter(piece -> !is.contains(piece)).forEach(this::lift);
        is.stream().filter(piece -> !was.contains(piece)).forEach(context::put);
        for (int i = 0; i < Math.min(was.size(), is.size()) && !before.cell().equals(after.cell()); i++) {
            if (!is.get(i).type().isGround()) {
                context.showMove(was.get(i).cell(), is.get(i).cell());
            }
        }
    }

    private void lift(Item piece) {
        if (piece.type().isGround()) {
            context.removeGround(piece.cell());
        } else if (game.has(piece.type(), piece.cell())) {
            context.discard(piece.cell());
        }
    }

    private Habitat habitat() {
        return new Habitat(species, context, rng, warnings.get());
    }
}
