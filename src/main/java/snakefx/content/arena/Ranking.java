package snakefx.content.arena;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.state.Crash;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Habit;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** Ranks the snakes by their length, and crowns the longest. A player's score is their greatest length. */
final class Ranking implements Twist {
    static final OverlayType CROWN =
            OverlayType.on(OverlayType.Anchor.HEAD, "leader-crown").withGlyph(Glyph.bold("WW", Glyph.Colour.YELLOW));
    static final EventType CUT_OFF = new EventType("snake-cut-off", EventType.Force.HEAVY);
    static final EventType CROWNED = new EventType("crown-taken");
    static final TwistType TYPE = new TwistType("ranking", 132, Ranking::new)
            .withOverlays(List.of(CROWN))
            .withEvents(CUT_OFF, CROWNED)
            .withTraits(TwistType.Trait.UNNAMED);

    /** The bots round the players begin up to so much longer, so that there are places to climb. */
    private static final int GREATEST_HEAD_START = 36;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final List<Variable<Feats>> feats;
    private final Variable<Optional<Integer>> leader;

    private Ranking(TwistContext context, TwistSpec spec) {
        this.context = context;
        game = context.game();
        rng = context.random("ranking");
        feats = Stream.generate(() -> context.variable(Feats.NEW))
                .limit(spec.get(ArenaRules.PLAYERS))
                .toList();
        leader = context.variable(Optional.empty());
    }

    Optional<Feats> featsOf(int snake) {
        return snake < feats.size() ? Optional.of(feats.get(snake).get()) : Optional.empty();
    }

    Optional<SnakeView> leader() {
        return leader.get().map(game.snakes()::get).filter(SnakeView::alive);
    }

    @Override
    public int startLength(int length) {
        return Math.max(length, ArenaRules.START_LENGTH);
    }

    @Override
    public void setUp() {
        game.snakes().stream()
                .skip(feats.size())
                .forEach(bot -> context.grow(bot, 1 + rng.nextInt(1 + rng.nextInt(GREATEST_HEAD_START))));
        settle(game.snakes());
    }

    @Override
    public void settle(List<SnakeView> moved) {
        for (SnakeView snake : moved) {
            if (snake.index() < feats.size()) {
                context.addPoints(snake, Math.max(0, snake.fullLength() - snake.score()));
            }
        }
    }

    @Override
    public void onDeath(SnakeView dead) {
        Crash.of(dead, game)
                .filter(crash -> !crash.isHeadOn() && crash.other().index() < feats.size())
                .ifPresent(crash -> {
                    var cut = new Feats.Cut(dead.index(), dead.head(), game.steps());
                    feats.get(crash.other().index()).update(old -> old.with(cut));
                    context.emit(CUT_OFF, dead.head());
                });
    }

    @Override
    public void afterStep() {
        passTheCrown();
        long millis = game.steps() == 0 ? 0 : game.stepMillis();
        game.living()
                .filter(snake -> snake.index() < feats.size())
                .forEach(player -> feats.get(player.index())
                        .update(old -> old.after(
                                Feats.place(game, player), leader().equals(Optional.of(player)) ? millis : 0)));
    }

    @Override
    public Stream<Overlay> overlays() {
        return leader().map(snake -> new Overlay(CROWN, snake.head())).stream();
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(Habit.CUT_OFF);
    }

    /** The crown stays with its wearer until another snake is longer. */
    private void passTheCrown() {
        int toBeat = leader().map(SnakeView::fullLength).orElse(0);
        game.living()
                .filter(snake -> snake.fullLength() > toBeat)
                .max(Comparator.comparingInt(SnakeView::fullLength))
                .ifPresent(longest -> {
                    leader.set(Optional.of(longest.index()));
                    if (longest.index() < feats.size()) {
                        context.emit(CROWNED, longest.head());
                    }
                });
    }
}
