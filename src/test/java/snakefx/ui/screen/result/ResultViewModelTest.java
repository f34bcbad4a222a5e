package snakefx.ui.screen.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import snakefx.bot.Autopilot;
import snakefx.bot.Opponent;
import snakefx.cli.KeyScript;
import snakefx.content.Celebration;
import snakefx.content.Daily;
import snakefx.content.MatchSetup;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.engine.TurnSource;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.input.Key;
import snakefx.input.ScreenCommand;
import snakefx.player.Awards;
import snakefx.player.Campaign;
import snakefx.player.Judge;
import snakefx.player.Option;
import snakefx.player.Score;
import snakefx.profile.ScoredPlay;
import snakefx.profile.StartedGame;
import snakefx.replay.Challenge;
import snakefx.replay.Ending;
import snakefx.replay.Match;
import snakefx.replay.Recording;
import snakefx.session.Run;
import snakefx.session.Seats;
import snakefx.testing.Matches;
import snakefx.testing.Mazes;
import snakefx.testing.Runs;
import snakefx.ui.audio.Sound;
import snakefx.ui.screen.ViewModelTest;
import snakefx.ui.screen.system.ClipboardText;

class ResultViewModelTest extends ViewModelTest {
    @Test
    void theFirstResultAsksForANameAndRenamesTheStoredRun() {
        ResultViewModel model = open(Setup.of(Mode.CLASSIC));
        model.name().set("Ada");

        give(model, ScreenCommand.CONFIRM);
        settle();

        assertThat(model.rows().getValue())
                .extracting(row -> row.cells().get("name"))
                .containsExactly("Ada");
        assertThat(model.summary().getValue().verdict()).isEqualTo("First score in Classic · saved");
        assertThat(hints(model)).startsWith("Enter=Play again", "N=Name");
    }

    @Test
    void yesterdaysChallengeIsPlayedAgainAsAnOrdinaryRun() {
        ResultViewModel model = open(Daily.setup(profile.runs().today().minusDays(1)));

        give(model, ScreenCommand.BACK, ScreenCommand.PLAY_AGAIN);

        assertThat(routed)
                .singleElement()
                .satisfies(call -> assertThat(((ScoredPlay) StartedGame.start((Challenge) call.get(1), profile)
                                        .join())
                                .run()
                                .setup()
                                .kind()
                                .day())
                        .isEmpty());
    }

    @Test
    void aMatchResultIgnoresKeysUntilTheSteeringHasStopped() {
        Match match = Matches.play(
                Setup.of(Mode.MEADOW)
                        .withMatch(MatchSetup.against(List.of(Rival.EASY)))
                        .withSeed(1),
                List.of(Opponent.HARD, Opponent.EASY));
        var model = new MatchResultViewModel(
                context,
                match,
                Map.of("Player 1", 2, "Somebody else", 1),
                true,
                routes(MatchResultViewModel.Routes.class));

        pass(model, 200);
        assertThat(model.interceptKey(Key.named("W"))).isTrue();
        pass(model, 249);
        assertThat(model.interceptKey(Key.named("V"))).isTrue();
        pass(model, 1);
        assertThat(model.interceptKey(Key.named("V"))).isFalse();
        give(model, ScreenCommand.WATCH);
        assertThat(routed).containsExactly(List.of("watch", match.rounds()));
        assertThat(model.podium())
                .extracting(place -> place.rank() + " " + place.name())
                .containsExactly("2 Noodle", "1 Player 1");
        assertThat(model.tally()).isEqualToNormalizingWhitespace("Player 1: 2 · Noodle: 0");
    }

    @Test
    void onlyBeatingAnEarlierBestIsCelebratedAndTheScoreCountsUp() {
        Setup classic = Setup.of(Mode.CLASSIC);
        open(classic, Runs.run("first", 1));
        assertThat(heard).isEmpty();

        ResultViewModel model = open(classic, Runs.run("better", 10));
        pass(model, 250);
        assertThat(model.figure().getValue()).isEqualTo("5");
        pass(model, 250);

        assertThat(model.figure().getValue()).isEqualTo("10");
        assertThat(heard).containsExactly(Sound.BEST);
    }

    @Test
    void aLostMazeIsNoRecordAndSaysHowFarTheGoalWas() {
        Setup maze = Mazes.FIRST_STEPS.setup();
        open(maze, Runs.run("first", maze.category(), 0, 1000));

        var run = new Run(maze);
        new KeyScript(".".repeat(10)).play(run.recording());

        ResultViewModel model = open(run, Runs.run("better", maze.category(), 1, 900));
        assertThat(model.figure().getValue()).isEqualTo("1 of 5");
        assertThat(model.summary().getValue()).isEqualTo(new RunSummary("You hit the edge", "4 apples to go", false));
        assertThat(heard).isEmpty();
    }

    @Test
    void starsLandOneByOneAndTheVerdictSaysHowNearTheNextWas() {
        open(Mazes.FIRST_STEPS.setup(), firstStepsWonIn(20_000));
        ResultViewModel model = open(Mazes.FIRST_STEPS.setup(), firstStepsWonIn(9_010));

        pass(model, 329, 1);
        assertThat(model.starsLanded().get()).isEqualTo(1);
        pass(model, 2000);

        assertThat(heard).containsExactly(Sound.BEST, Sound.star(1), Sound.star(2));
        assertThat(model.summary().getValue())
                .isEqualTo(new RunSummary("First steps cleared", "New best · 0.1 s short of the third star", true));
        assertThat(model.figure().getValue()).isEqualTo("0:09.0");
    }

    @Test
    void whatWasEarnedIsShownOnce() {
        profile.awards()
                .change(old -> old.raisedTo(Judge.campaign(
                        Campaign.NEW.withWin(Mazes.FIRST_STEPS, 1, 0).withWin(Mazes.PILLARS, 1, 0))));
        ResultViewModel model = open(Setup.of(Mode.CLASSIC));

        assertThat(model.rewards().getValue().get(0).name()).isEqualTo("Bee");
        assertThat(model.rewardHeading().getValue()).isEqualTo("NEW SNAKE · AND 2 MORE");
        assertThat(open(Setup.of(Mode.CLASSIC)).rewards().getValue()).isEmpty();
    }

    @Test
    void theGentleSpeedIsOfferedAfterThreeLossesAndItsWinEarnsOneStar() {
        var offers = new ArrayList<Boolean>();
        for (int loss = 0; loss < 3; loss++) {
            offers.add(play(Mazes.PILLARS.setup(), run -> new KeyScript(".".repeat(60)).play(run.recording()))
                    .offersGentleSpeed());
        }
        ResultViewModel won = play(Mazes.PILLARS.setup().gently(), ResultViewModelTest::win);

        assertThat(offers).containsExactly(false, false, true);
        assertThat(won.result().stars()).contains(1);
        assertThat(profile.campaign().value().stars(Mazes.PILLARS)).isOne();
        assertThat(profile.records().lossesInARow(Mazes.PILLARS)).isZero();
    }

    @Test
    void theSettingMakesEveryMazeGentleAndNoOtherGame() {
        profile.settings().change(old -> old.with(Option.GENTLE_SPEED, true));

        assertThat(List.of(Mazes.PILLARS.setup(), Setup.of(Mode.CLASSIC)))
                .map(setup -> ((ScoredPlay)
                                StartedGame.start(Challenge.of(setup), profile).join())
                        .run()
                        .setup()
                        .options()
                        .isGentle())
                .containsExactly(true, false);
    }

    @Test
    void beatingTheLastBossLeadsToTheEndingAndSoDoesTheLastStarOnce() {
        ResultViewModel finale = open(Mazes.MONGOOSE.setup(), wonIn(Mazes.MONGOOSE, 1));
        finale.proceed();
        finale.close();
        profile.awards().change(old -> old.raisedTo(new Awards(Map.of(), 3 * Maze.ALL.size(), Set.of(), Set.of())));
        open(Mazes.PILLARS.setup(), wonIn(Mazes.PILLARS, 2)).proceed();
        open(Mazes.PILLARS.setup(), wonIn(Mazes.PILLARS, 3)).proceed();

        assertThat(routed)
                .extracting(call -> call.get(0).equals("celebrate") ? call.get(1) : call.get(0))
                .containsExactly(Celebration.CAMPAIGN, Celebration.STARS, "leave");
    }

    @Test
    void aRaceAgainstAFriendEndsWithAVerdictAndOffersAReply() {
        Setup maze = Mazes.FIRST_STEPS.setup();
        var run = new Run(Challenge.against(Mazes.playLikeAPerson(maze, 0).replay(), "Kim"));
        profile.settings().change(old -> old.withName("Ada"));

        ResultViewModel model = open(run, Runs.run("a", maze.category(), 3, 1000));
        model.share();

        assertThat(model.duel()).isEqualTo("Kim wins, as you did not finish");
        assertThat(model.shareLabel()).isEqualTo("Reply");
        assertThat(ClipboardText.get()).contains(", by Ada.");
    }

    @Test
    void thePodiumBreaksATieByPoints() {
        Setup setup =
                Setup.of(Mode.CLASSIC).withApples(9).withMatch(MatchSetup.against(List.of(Rival.EASY, Rival.HARD)));
        var round = new Recording(setup, 1);
        List<TurnSource> seats = Seats.of(round);
        while (round.game().status() == Status.PLAYING
                && round.game().snakes().stream()
                                .map(SnakeView::score)
                                .distinct()
                                .count()
                        < 3) {
            round.record(round.game().step(seats));
        }

        var model = new MatchResultViewModel(
                context, Match.NEW.with(round.replay()), Map.of(), true, routes(MatchResultViewModel.Routes.class));

        assertThat(model.podium()).extracting(MatchResultViewModel.Place::rank).containsExactly(2, 1, 3);
        assertThat(model.podium().get(1).besides())
                .startsWith(Collections.max(Match.NEW.with(round.replay()).points()) + " ");
    }

    private ResultViewModel play(Setup setup, Consumer<Run> steer) {
        var play = new ScoredPlay(new Run(setup), profile.runs());
        steer.accept(play.run());
        play.leave();
        return open(play.run(), play.result().orElseThrow());
    }

    private static void win(Run run) {
        List<TurnSource> bot = List.of(new Autopilot(run.game()));
        while (run.game().status() == Status.PLAYING) {
            run.recording().record(run.recording().game().step(bot));
        }
    }

    private static Score firstStepsWonIn(long millis) {
        return wonIn(Mazes.FIRST_STEPS, millis);
    }

    private static Score wonIn(Maze maze, long millis) {
        return new Score(
                "in " + millis,
                maze.setup().category(),
                "Ada",
                5,
                8,
                5,
                millis,
                Ending.WON,
                1,
                Runs.NOON,
                false,
                Map.of());
    }

    private ResultViewModel open(Setup setup) {
        return open(setup, Runs.run("a", setup.category(), 3, 1000));
    }

    private ResultViewModel open(Setup setup, Score score) {
        return open(new Run(setup), score);
    }

    private ResultViewModel open(Run run, Score score) {
        profile.scores().change(book -> book.with(score));
        return new ResultViewModel(
                context, run, score, profile.records(), profile.clock(), routes(ResultViewModel.Routes.class));
    }
}
