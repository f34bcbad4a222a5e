package snakefx.content.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import snakefx.bot.HumanBot;
import snakefx.bot.Hunter;
import snakefx.content.Room;
import snakefx.content.Setup;
import snakefx.content.perk.Perks;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.TurnSource;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.session.ExpeditionBot;
import snakefx.testing.Expeditions;

class RoomPropertiesTest {
    /** The system property {@code rooms} makes the run longer. */
    private static final int ROOMS_IN_A_TRY = Integer.getInteger("rooms", 10) / 10;

    /** A chain of perks that ran for ever would bring more events than this in one step. */
    private static final int MOST_EVENTS = 300;

    private static final int MOST_STEPS = 6000;
    private static final TwistType IMMORTALITY = new TwistType("immortality", 0, context -> new Twist() {
        @Override
        public boolean preventsDeath(SnakeView snake) {
            return true;
        }

        /** It must not stay in the dead end in which it would have died. */
        @Override
        public void onRescued(SnakeView snake) {
            context.shorten(snake, 3);
            context.reverse(snake);
        }
    });

    /** Where the bot dies, the room must still be cleared by one that cannot. */
    @Property(tries = 10, seed = "1", shrinking = ShrinkingMode.OFF)
    void aRoomWithAnyEightPerksCanBeClearedAndIsReplayedAsItWent(@ForAll long seed) {
        for (int i = 0; i < ROOMS_IN_A_TRY; i++) {
            Expedition run = randomRun(new Random(seed * ROOMS_IN_A_TRY + i));
            Setup setup = Room.nextOf(run).setup();
            var room = new Recording(setup, setup.drawSeed());
            play(room.game(), new ExpeditionBot(Picks.SENSIBLE).steering(room), room::record);

            assertThat(Playback.toEnd(room.replay()).differences()).isEmpty();
            assertThat(room.game().status() == Status.WON || isClearedByAnImmortal(setup))
                    .as(
                            "%s in room %d with %s",
                            run.departure().seed(), run.room(), run.snake().perks())
                    .isTrue();
        }
    }

    private static Expedition randomRun(Random random) {
        var departure = new Departure(
                random.nextInt(1_000_000), SnakeSpecies.GRASS_SNAKE, random.nextInt(11), Perks.ALL, false);
        var deck = new ArrayList<>(Perks.ALL);
        Collections.shuffle(deck, random);
        int room = random.nextInt(Expedition.ROOMS);
        Expedition run =
                Expeditions.before(room, departure, 8 + random.nextInt(53), deck.subList(0, 8), new Sign.Outset());
        List<Sign> signs = room == 0 ? List.of(run.sign()) : Signposts.before(room, run);
        return Expeditions.before(
                room, departure, run.snake().length(), run.snake().perks(), signs.get(random.nextInt(signs.size())));
    }

    private static boolean isClearedByAnImmortal(Setup setup) {
        Rules rules = setup.rules();
        var game = new Game(
                new Rules(
                        rules.board(),
                        rules.starts(),
                        rules.items(),
                        rules.stepMillis(),
                        rules.apples(),
                        rules.goal(),
                        Stream.concat(rules.twists().stream(), Stream.of(TwistSpec.of(IMMORTALITY)))
                                .toList()),
                setup.drawSeed());
        play(game, new HumanBot(game, 1, Optional.of(new Hunter.Wishes(20, cell -> false))), events -> {});
        return game.status() == Status.WON;
    }

    private static void play(Game game, TurnSource bot, Consumer<List<GameEvent>> observer) {
        while (game.status() == Status.PLAYING && game.steps() < MOST_STEPS) {
            List<GameEvent> events = game.step(List.of(bot));
            observer.accept(events);

            assertThat(events).hasSizeLessThan(MOST_EVENTS);
            assertThat(game.items())
                    .noneMatch(item -> item.type().isCreature() && game.player().alive() && game.hasBody(item.cell()));
        }
    }
}
