package snakefx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;
import snakefx.engine.state.Status;
import snakefx.engine.twist.AddedSnake;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.testing.AsciiGame;
import snakefx.testing.GameAssert;

/** Each test tries hooks with a small twist of its own. */
class HooksTest {
    private static final Hazard SPIKES = new Hazard("spikes");
    private static final String FIELD = """
    ......*
    .......
    >>@....
    """;

    @Test
    void aForcedHeadingLeavesTheQueuedTurnsWaiting() {
        Game game = game(context -> new Twist() {
            @Override
            public Optional<Direction> forcedHeading(SnakeView snake) {
                return Optional.of(snake.heading())
                        .filter(heading -> snake.head().x() < 4);
            }
        });

        GameAssert.assertThat(AsciiGame.play(game, "U...")).looksLike("......*\n....@..\n...>^..\n");
    }

    @Test
    void aHazardMayDependOnTheHeadingAndNamesItsCause() {
        Function<TwistContext, Twist> spikesFromTheLeft = context -> new Twist() {
            @Override
            public Optional<Hazard> hazardAt(SnakeView snake, Cell cell, Direction heading) {
                return Optional.of(SPIKES).filter(it -> cell.equals(new Cell(3, 1)) && heading == Direction.RIGHT);
            }
        };

        GameAssert.assertThat(AsciiGame.play(game(spikesFromTheLeft), "U.R.")).diedOf(SPIKES);
        GameAssert.assertThat(AsciiGame.play(game(spikesFromTheLeft), ".U.")).is(Status.PLAYING);
    }

    @Test
    void aTwistCanLengthenAndShortenASnake() {
        Game game = game(context -> new Twist() {
            @Override
            public boolean keepsTail(SnakeView snake) {
                return true;
            }

            @Override
            public void afterStep() {
                if (context.game().player().length() == 6) {
                    context.shorten(context.game().player(), 2);
                }
            }
        });

        GameAssert.assertThat(AsciiGame.play(game, "..")).looksLike("......*\n.......\n>>>>@..\n");
        GameAssert.assertThat(AsciiGame.play(game, ".")).looksLike("......*\n.......\n....>@.\n");
        assertThat(game.hasBody(new Cell(3, 2))).isFalse();
    }

    @Test
    void aDeathAfterTheStepEndsTheGameInThatStep() {
        Game game = game(context -> new Twist() {
            @Override
            public void afterStep() {
                if (context.game().player().head().x() == 3) {
                    context.kill(context.game().player(), SPIKES);
                }
            }
        });

        assertThat(game.step()).containsExactly(new GameEvent.Died(0, SPIKES));
        GameAssert.assertThat(game).diedOf(SPIKES);
    }

    @Test
    void aTwistCanAddASnakeThatItSteers() {
        Game game = game(context -> new Twist() {
            @Override
            public List<AddedSnake> addedSnakes(Board board, List<Start> seats) {
                return List.of(new AddedSnake(Start.straight(new Cell(4, 0), Direction.LEFT, 2), 0));
            }

            @Override
            public Optional<Direction> forcedHeading(SnakeView snake) {
                return Optional.of(context.game().player().nextHeading().opposite())
                        .filter(heading -> snake.index() == 1);
            }
        });
        game.steer(0, Direction.UP);

        assertThat(game.step()).containsExactly(new GameEvent.Turned(0, Direction.UP));
        GameAssert.assertThat(game).is(Status.PLAYING).looksLike("....v.*\n..@.@..\n.>^....\n");
    }

    @Test
    void aTwistWithAnOwnerIsAskedOnlyAboutThatSnakeAndHasItsOwnNumbers() {
        var longest = new TwistNumber("longest", 4);
        var growing = new TwistType("growing", 0, (context, spec) -> new Twist() {
            @Override
            public boolean keepsTail(SnakeView snake) {
                return snake.length() < spec.get(longest);
            }
        });
        Rules usual = Setup.of(Mode.CLASSIC)
                .withMatch(MatchSetup.against(List.of(Rival.FRIEND, Rival.FRIEND)))
                .rules();
        List<TwistSpec> twists = List.of(
                TwistSpec.of(growing).ownedBy(0),
                TwistSpec.of(growing).ownedBy(2).with(longest, 6));
        var game = new Game(
                new Rules(
                        usual.board(),
                        usual.starts(),
                        List.of(),
                        100,
                        new Rules.Apples(0, List.of(), 1, Rules.Refill.AT_ONCE),
                        usual.goal(),
                        twists),
                1);

        assertThat(AsciiGame.play(game, "....").snakes())
                .extracting(SnakeView::length)
                .containsExactly(4, 3, 6);
    }

    @Test
    void wallsThatATwistBuildsDoNotWinTheGame() {
        ItemType pillar = ItemType.lastingWall("pillar");
        Game game = game(context -> new Twist() {
            @Override
            public void afterStep() {
                context.game()
                        .board()
                        .size()
                        .cells()
                        .filter(cell -> !context.game().hasBody(cell) && !cell.equals(new Cell(3, 2)))
                        .forEach(cell -> context.put(new Item(pillar, cell)));
            }
        });

        GameAssert.assertThat(AsciiGame.play(game, ".")).is(Status.PLAYING);
        GameAssert.assertThat(AsciiGame.play(game, ".")).diedOf(Hazard.WALL);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAppleThatTheExitNeedsFallsAgainIfATwistDestroysIt(boolean isBuiltOver) {
        Game game = game("...E..*\n.......\n>>@....", context -> new Twist() {
            @Override
            public void afterStep() {
                for (Cell apple : context.game().apples()) {
                    if (isBuiltOver) {
                        context.put(new Item(ItemType.wall("rot"), apple));
                    } else {
                        context.remove(apple);
                    }
                }
            }
        });

        assertThat(AsciiGame.play(game, ".").apples()).hasSize(1);
        assertThat(game.goal().needsFood(game)).isTrue();
    }

    @Test
    void anItemSaysItsPointsAndItsGrowthWhichComesACellAtATime() {
        Game game = game(context -> new Twist() {
            @Override
            public void setUp() {
                context.put(new Item(ItemType.pickup("melon").worth(5, 2), new Cell(3, 2)));
            }
        });

        assertThat(AsciiGame.play(game, ".").player())
                .extracting(SnakeView::score, SnakeView::length, SnakeView::applesEaten)
                .containsExactly(5, 4, 0);
        GameAssert.assertThat(AsciiGame.play(game, "..")).looksLike("......*\n.......\n.>>>>@.\n");
    }

    @Test
    void aSecondMoveTakesATurnOfItsOwn() {
        Game game = game(context -> new Twist() {
            @Override
            public void settle(List<SnakeView> moved) {
                moved.forEach(context::moveAgain);
            }
        });

        GameAssert.assertThat(AsciiGame.play(game, "UL.")).looksLike("......*\n.@<....\n..^....\n");
        assertThat(game.player().vacated()).extracting(Segment::cell).containsExactly(new Cell(1, 2), new Cell(0, 2));
    }

    private static Game game(Function<TwistContext, Twist> twist) {
        return game(FIELD, twist);
    }

    private static Game game(String drawing, Function<TwistContext, Twist> twist) {
        return new Game(
                AsciiGame.setup(drawing)
                        .withTwists(Set.of(new TwistType("test", 0, twist)))
                        .rules(),
                1);
    }
}
