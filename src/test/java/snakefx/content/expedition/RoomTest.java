package snakefx.content.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snakefx.content.Room;
import snakefx.content.Setup;
import snakefx.content.creature.Creatures;
import snakefx.content.level.Layout;
import snakefx.content.perk.Family;
import snakefx.content.perk.Perks;
import snakefx.content.twist.Exit;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Item;
import snakefx.engine.state.Segment;
import snakefx.engine.state.Status;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.replay.ExpeditionRecording;
import snakefx.replay.Playback;
import snakefx.replay.Replay;
import snakefx.testing.AsciiGame;
import snakefx.testing.Expeditions;

class RoomTest {
    private static final Sign CARDS = new Sign.Cards(Optional.empty());

    @ParameterizedTest
    @EnumSource
    void eachWorldHasEightRoomsAndABossWithThreeBurrowsAndSpaceForSixtyCells(World world) {
        for (String name : "1 2 3 4 5 6 7 8 boss".split(" ")) {
            Layout room = world.room(name).layOut(Edges.SOLID, 2);

            assertThat(room.items())
                    .as(name)
                    .filteredOn(item -> item.is(Exit.CLOSED))
                    .hasSize(3);
            assertThat(room.board().largestConnectedFloor().size())
                    .as(name)
                    .isGreaterThan(3 * 60)
                    .isEqualTo(room.board().size().area() - room.board().walls().size());
        }
    }

    @Test
    void theSnakeComesOutOfItsBurrowCellByCellAndHasItsWholeLengthMeanwhile() {
        Game game = gameOf(Expeditions.before(0, Expeditions.departure(1), 20, List.of(), CARDS));
        Cell hole = game.player().tail();

        AsciiGame.play(game, "...");

        assertThat(game.player().length()).isEqualTo(20);
        assertThat(game.player().tail()).isEqualTo(hole);
        assertThat(game.player().segments().stream().map(Segment::cell).distinct())
                .hasSize(5);
    }

    @Test
    void growthBeyondSixtyGivesPoints() {
        Game game = gameOf(Expeditions.before(0, Expeditions.departure(1), 63, List.of(), CARDS));

        assertThat(List.of(game.player().length(), game.player().score())).containsExactly(60, 3);
    }

    @Test
    void eachWorldShowsOneFamilyAndOneFeastAndEachForkTwoOrThreeSigns() {
        for (long seed = 0; seed < 20; seed++) {
            Expedition run = Expedition.of(Expeditions.departure(seed));
            List<List<Sign>> forks = IntStream.range(1, Expedition.ROOMS)
                    .filter(room -> !World.hasBoss(room))
                    .mapToObj(room -> Signposts.before(room, run))
                    .toList();

            assertThat(forks)
                    .allSatisfy(signs -> assertThat(signs).hasSizeBetween(2, 3).doesNotHaveDuplicates());
            assertThat(forks.stream().flatMap(List::stream))
                    .filteredOn(sign -> sign.icon().matches("family-.*|sign-feast"))
                    .hasSize(10);
        }
    }

    @Test
    void noDareComesThatAPerkCannotGoWith() {
        assertThat(LongStream.range(0, 60)
                        .mapToObj(seed -> Expeditions.before(
                                4, Expeditions.departure(seed), 20, Expeditions.perks("magnet"), CARDS))
                        .flatMap(run -> Signposts.before(5, run).stream())
                        .map(Sign::icon))
                .contains("wall", "poison", "light", "ice", "mines", "winged")
                .doesNotContain("thorns");
    }

    @Test
    void aClearedRoomEmptiesAndLeadsOnThroughTheBurrowThatWasTakenToAnotherRoom() {
        ExpeditionRecording played =
                Expeditions.playedUntil(Expeditions.departure(1), Picks.NONE, run -> run.cleared() == 3);
        Replay first = played.replays().get(0);
        Game end = Playback.toEnd(first).game();
        List<Visit> visits = played.run().visits();

        assertThat(end.items()).noneMatch(item -> item.type().isCreature());
        assertThat(visits.get(1).sign())
                .isEqualTo(((Room) first.setup().kind())
                        .plan()
                        .burrows()
                        .get(end.player().head()));
        assertThat(played.replays().get(1).newGame().player().length())
                .isEqualTo(end.player().length() + end.player().owedGrowth());
        assertThat(visits).extracting(Visit::file).doesNotHaveDuplicates();
        assertThat(played.run().sign()).isEqualTo(new Sign.Boss(World.MEADOW));
    }

    @Test
    void theFirstRunTeachesOneTwistInEachOfItsFirstRooms() {
        var teaching = new Departure(1, SnakeSpecies.GRASS_SNAKE, 0, Perks.ALL, true);
        List<RoomPlan> rooms = IntStream.range(0, 3)
                .mapToObj(room -> RoomPlan.of(Expeditions.before(room, teaching, 12, List.of(), CARDS)))
                .toList();

        assertThat(rooms)
                .extracting(room -> room.objective().sentence("goal").key())
                .containsExactly("goal.practise.coil", "goal.practise.shed", "goal.practise.dash");
        assertThat(rooms)
                .extracting(room ->
                        room.introduced().stream().filter(Twists.ALL::contains).count())
                .containsExactly(1L, 2L, 3L);
    }

    @Test
    void aBoughtHelmetIsWornUntilItBreaks() {
        Expedition bare = Expeditions.before(0, Expeditions.departure(1), 12, List.of(), CARDS);
        var run = new Expedition(
                bare.departure(),
                List.of(),
                List.of(),
                new Belongings(12, List.of(), 0, true),
                CARDS,
                Optional.empty());
        Game game = gameOf(run);
        while (game.status() == Status.PLAYING) {
            game.step();
        }

        assertThat(game.eventCounts()).containsEntry("helmet-lost", 1);
        assertThat(run.after(RoomPlan.of(run), game).snake().hasHelmet()).isFalse();
    }

    private static Game gameOf(Expedition run) {
        Setup setup = Room.nextOf(run).setup();
        return new Game(setup.rules(), setup.drawSeed());
    }

    @Test
    void onlyEveryEighthCatchGivesACellOrEveryFourthWithTheBonusOfTheCoil() {
        assertThat(cellsForEightMice(Map.of())).isEqualTo(1);
        assertThat(cellsForEightMice(Map.of(
                        Spoils.CATCHES_FOR_A_CELL,
                        Numbers.bonusOf(Family.COIL).change().applyAsInt(8))))
                .isEqualTo(2);
    }

    @Test
    void withTheBonusOfTheFangABiteOnABossCountsTwiceAndNothingElseDoes() {
        Twist spoils = Spoils.TYPE.create(contextOf(), TwistSpec.of(Spoils.TYPE).with(Spoils.DAMAGE, 2));
        Item boss = new Item(World.MEADOW.boss().body(), new Cell(0, 0));

        assertThat(List.of(
                        spoils.catchCount(boss, true, 1),
                        spoils.catchCount(boss, false, 1),
                        spoils.catchCount(new Item(Creatures.byId("mouse").body(), boss.cell()), true, 1)))
                .containsExactly(2, 1, 1);
    }

    private static TwistContext contextOf() {
        var found = new ArrayList<TwistContext>();
        with("; legend: a = mouse\n>@.a\n....", TwistSpec.of(new TwistType("probe", 0, context -> {
            found.add(context);
            return new Twist() {};
        })));
        return found.get(0);
    }

    private static int cellsForEightMice(Map<TwistNumber, Integer> numbers) {
        Game game = with(
                "; legend: a = mouse\n>@aaaaaaaa#\n###########",
                new TwistSpec(Spoils.TYPE, OptionalInt.empty(), numbers));
        return AsciiGame.play(game, ".".repeat(8)).player().length() - 2;
    }

    private static Game with(String drawing, TwistSpec added) {
        Rules rules = AsciiGame.setup("; catch: 8\n" + drawing).rules();
        return AsciiGame.withoutApples(
                rules, Stream.concat(rules.twists().stream(), Stream.of(added)).toList());
    }
}
