package snakefx.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snakefx.content.Category;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.LevelReader;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.content.match.MatchKind;
import snakefx.content.match.Player;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.input.Device;
import snakefx.input.GameCommand;
import snakefx.input.KeyMap;
import snakefx.life.LifeEngine;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.format.PatternReader;
import snakefx.player.Campaign;
import snakefx.player.ExpeditionBook;
import snakefx.player.ExpeditionScore;
import snakefx.player.Lineup;
import snakefx.player.Option;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Settings;
import snakefx.profile.PackRepository;
import snakefx.replay.Ending;
import snakefx.replay.ExpeditionLog;
import snakefx.replay.ExpeditionRecording;
import snakefx.replay.Playback;
import snakefx.replay.Replay;
import snakefx.replay.Split;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.PlayedMatch;
import snakefx.storage.format.UnfinishedRun;
import snakefx.testing.Runs;

/** The fixtures are files of released formats. They never change, and must always open whole. */
class FormatsTest {
    private static final DataFolder FORMAT_1 = new DataFolder(Path.of("src/test/resources/fixtures/format-1"));
    private static final Setup ON_LEVEL = Setup.of(
                    Mode.POCKET, LevelReader.parse("; edges: wrap\n; goal: 2\n>@.*\n.#..", "Nook"))
            .withSpeed(7);
    private static final ScoreBook SCORES = ScoreBook.EMPTY
            .with(new Score(
                    "a",
                    Runs.CLASSIC,
                    "Ada \"🐍\" שלום",
                    17,
                    20,
                    17,
                    31_455,
                    Ending.OWN_BODY,
                    -5,
                    Runs.NOON,
                    false,
                    Map.of()))
            .with(new Score(
                    "b",
                    ON_LEVEL.category(),
                    "Player",
                    14,
                    4,
                    2,
                    890,
                    Ending.WON,
                    9_007_199_254_740_991L,
                    Instant.parse("2026-03-15T08:30:00Z"),
                    false,
                    Map.of()));
    private static final Settings SETTINGS = Settings.DEFAULTS
            .withName("Ada")
            .with(Option.MUTED, true)
            .withTheme(Optional.of(Theme.HIGH_CONTRAST))
            .withWindow(new Size(800, 600))
            .withLastGame(ON_LEVEL);

    @TempDir
    Path root;

    @Test
    void format1OpensWhole() throws StorageException {
        assertThat(FORMAT_1.scores().read()).isEqualTo(new ReadResult<>(SCORES, Optional.empty()));
        assertThat(FORMAT_1.settings().read()).isEqualTo(new ReadResult<>(SETTINGS, Optional.empty()));
    }

    @Test
    void aSandboxOfFormat1OpensWhole() throws StorageException {
        Pattern start = PatternReader.parse("#r B36/S23:T157,99\n3o!");
        var universe = LifeEngine.AUTO.start(start);
        universe.advance(1);

        assertThat(FORMAT_1.life().read().value()).isEqualTo(new PatternEditor.State(universe.snapshot(), start));
    }

    @Test
    void aSandboxThatRleCannotHoldOpensWhole() throws StorageException {
        Pattern start = PatternReader.parse("bo$2bo$3o!");
        var universe = LifeEngine.AUTO.start(start);
        universe.advance(1L << 40);
        var state = new PatternEditor.State(universe.snapshot(), start);

        new DataFolder(root).life().update(old -> state);

        assertThat(new DataFolder(root).life().read().value()).isEqualTo(state);

        assertThat(new DataFolder(Path.of("src/test/resources/fixtures/format-2-life"))
                        .life()
                        .read()
                        .value())
                .isEqualTo(state);
    }

    @Test
    void whatIsWrittenReadsBack() throws StorageException {
        var folder = new DataFolder(root.resolve("not/yet/there"));

        folder.scores().update(old -> SCORES);
        folder.settings().update(old -> SETTINGS);

        assertThat(folder.scores().read().value()).isEqualTo(SCORES);
        assertThat(folder.settings().read().value()).isEqualTo(SETTINGS);
    }

    @Test
    void splitsMarksDaysAndAnUnfinishedRunOfFormat1OpenWhole() throws StorageException {
        var fixtures = new DataFolder(Path.of("src/test/resources/fixtures/format-1-records"));
        Category daily = Setup.of(Mode.CLASSIC).onDay(LocalDate.of(2026, 3, 14)).category();
        Map<Split, Long> splits = Map.of(Split.APPLES_10, 13_500L, Split.APPLES_25, 39_150L);
        ScoreBook book = ScoreBook.EMPTY.with(
                new Score("c", daily, "Player", 26, 29, 26, 40_500, Ending.LEFT, 7, Runs.NOON, true, splits));
        new DataFolder(root).scores().update(old -> book);

        UnfinishedRun run =
                fixtures.unfinished().read(fixtures.unfinished().ids().get(0));

        assertThat(fixtures.scores().read().value()).isEqualTo(book);
        assertThat(new DataFolder(root).scores().read().value()).isEqualTo(book);
        assertThat(run.replay().end().steps()).isEqualTo(14);
        assertThat(Playback.toEnd(run.replay()).differences()).isEmpty();
    }

    @Test
    void aMatchOfFormat1OpensWhole() throws StorageException {
        var matches = new DataFolder(Path.of("src/test/resources/fixtures/format-1-records")).matches();

        PlayedMatch played = matches.read(matches.ids().get(0));

        assertThat(played.date()).isEqualTo(Runs.NOON);
        assertThat(played.match().isOver()).isTrue();
        assertThat(played.match().rounds())
                .hasSizeGreaterThan(2)
                .allMatch(round -> Playback.toEnd(round).differences().isEmpty());
    }

    @Test
    void twistsAndTheCampaignOfFormat1OpenWhole() throws StorageException {
        var fixtures = new DataFolder(Path.of("src/test/resources/fixtures/format-1-twists"));
        Setup twisted = Setup.of(Mode.CLASSIC).withTwists(Set.of(Twists.byId("living"), Twists.byId("wall")));
        ScoreBook book = ScoreBook.EMPTY.with(Runs.run("t", twisted.category(), 9, 1000));
        Campaign campaign = new Campaign(
                Map.of("first-steps", 9180L, "the-coil", 120_450L),
                Map.of(),
                Set.of("pillars", "garden-gate", "eclipse"),
                Set.of());
        var copy = new DataFolder(root);
        copy.scores().update(old -> book);
        copy.campaign().update(old -> campaign);

        for (DataFolder folder : List.of(fixtures, copy)) {
            assertThat(folder.scores().read().value()).isEqualTo(book);
            assertThat(folder.campaign().read().value()).isEqualTo(campaign);
        }
    }

    @Test
    void format2OpensWhole() throws StorageException {
        var fixtures = new DataFolder(Path.of("src/test/resources/fixtures/format-2"));
        Set<TwistType> twists = Set.of(Twists.byId("helmet"), Twists.byId("crates"));
        Score run = fixtures.scores().read().value().runs().get(0);

        assertThat(run.category().options().twists()).isEqualTo(twists);
        assertThat(fixtures.settings().read().value().lastGame().category()).isEqualTo(run.category());
        assertThat(fixtures.campaign().read().value().bestMillis())
                .isEqualTo(Map.of("first-steps", 9180L, "a-later-maze", 7000L));
        assertThat(fixtures.unfinished().read(run.id()).replay())
                .isEqualTo(fixtures.replays().read(run.id()));
        assertThat(Playback.toEnd(fixtures.replays().read(run.id()))
                        .game()
                        .player()
                        .score())
                .isEqualTo(run.points())
                .isPositive();
        assertThat(fixtures.matches()
                        .read(fixtures.matches().ids().get(0))
                        .match()
                        .rounds())
                .hasSizeGreaterThan(2)
                .allMatch(round -> Playback.toEnd(round).differences().isEmpty());
    }

    @Test
    void theCampaignOfFormat3AndAPackOfFormat1OpenWhole() throws StorageException {
        var fixtures = new DataFolder(Path.of("src/test/resources/fixtures/format-3"));
        var campaign = new Campaign(
                Map.of("first-steps", 9180L, "garden-walks/gate", 540L),
                Map.of(),
                Set.of("courtyard"),
                Set.of("windfall"));
        new DataFolder(root).campaign().update(old -> campaign);

        assertThat(List.of(
                        fixtures.campaign().read().value(),
                        new DataFolder(root).campaign().read().value()))
                .containsOnly(campaign);
        assertThat(PackRepository.packsIn(fixtures.packs()).map(campaign::stars))
                .containsExactly(3);
    }

    @Test
    void applesSurvivedOnAndMazesOpenedByTheFirstReleaseOpenWhole() throws StorageException {
        var campaign = new Campaign(
                Map.of("crossroads", 21_000L, "hard-hat", 30_070L),
                Map.of("hard-hat", 7L),
                Set.of("courtyard", "the-tortoise", "supply-drop", "potting-shed", "switchback"),
                Set.of());
        new DataFolder(root).campaign().update(old -> campaign);

        for (Path folder : List.of(Path.of("src/test/resources/fixtures/format-2-progress"), root)) {
            assertThat(new DataFolder(folder).campaign().read().value()).isEqualTo(campaign);
        }
    }

    @Test
    void aLineUpAndAFeastOfFormat2OpenWhole() throws StorageException {
        Lineup lineup = Lineup.EMPTY
                .withKind(MatchKind.FEAST)
                .withOptions(Setup.of(Mode.WRAP), 2)
                .with(0, new Player("Ada", Skin.BLUEBELL, Rival.FRIEND), Optional.of(Device.GAMEPAD_2))
                .withBot(2, Rival.HARD);
        new DataFolder(root).settings().update(old -> old.withLineup(lineup));
        Path fixtures = Path.of("src/test/resources/fixtures/format-2-versus");

        for (Path folder : List.of(fixtures, root)) {
            assertThat(new DataFolder(folder).settings().read().value().lineup())
                    .isEqualTo(lineup);
        }
        List<Replay> rounds = ReplayFiles.read(fixtures.resolve("feast.json"));
        assertThat(rounds)
                .isNotEmpty()
                .allMatch(round -> Playback.toEnd(round).differences().isEmpty());
        assertThat(rounds.get(0).setup().kind().players())
                .extracting(Player::name)
                .containsExactly("Ada", "", "");
    }

    @Test
    void aMatchThatTheFirstReleaseKeptAsItsLastGameFillsTheLobby() throws IOException, StorageException {
        Files.writeString(root.resolve("settings.json"), """
                {"format": 1, "lastGame": {"mode": "wrap", "width": 20, "height": 12, "speed": 6, "apples": 2,
                 "rivals": ["friend", "hard"]}}
                """);

        Settings settings = new DataFolder(root).settings().read().value();

        assertThat(settings.lineup().taken())
                .extracting(Lineup.Seat::device)
                .containsExactly(Optional.of(Device.FIRST_KEYS), Optional.of(Device.SECOND_KEYS), Optional.empty());
        assertThat(settings.lineup().options()).isEqualTo(settings.lastGame());
        assertThat(settings.lastGame().size()).isEqualTo(new Size(20, 12));
    }

    @Test
    void theDashOfFormat3OpensWhole() throws StorageException {
        var fixtures = new DataFolder(Path.of("src/test/resources/fixtures/format-3"));
        List<Replay> games = List.of(
                ReplayFiles.read(fixtures.root().resolve("run.json")).get(0),
                ReplayFiles.read(fixtures.root().resolve("match.json")).get(0),
                fixtures.unfinished().read(fixtures.unfinished().ids().get(0)).replay());

        assertThat(games)
                .allMatch(game ->
                        game.turns().stream().anyMatch(turns -> turns.text().contains("["))
                                && Playback.toEnd(game).differences().isEmpty());
        assertThat(fixtures.settings().read().value().lastGame().twists()).isEqualTo(Twists.parse("coil shed dash"));
    }

    @Test
    void aBadSettingCostsOnlyItself() throws IOException, StorageException {
        Files.writeString(root.resolve("settings.json"), """
                {"format": 1, "name": "Ada", "muted": "very", "theme": 7, "lastGame": {"mode": "wrap"}}
                """);

        assertThat(new DataFolder(root).settings().read().value()).isEqualTo(Settings.DEFAULTS.withName("Ada"));
    }

    @Test
    void theComfortSettingsOfFormat1OpenWhole() throws StorageException {
        Settings expected = Settings.DEFAULTS
                .withVolume(40)
                .withKeys(KeyMap.DEFAULT.with(GameCommand.UP, "Ц").with(GameCommand.PAUSE, "Numpad 0"));
        for (Option option : EnumSet.complementOf(
                EnumSet.of(Option.GENTLE_SPEED, Option.MOUSE_STEERING, Option.MAXIMISED, Option.FULL_SCREEN))) {
            expected = expected.with(option, !option.isOnByDefault());
        }
        Settings written = expected;
        new DataFolder(root).settings().update(old -> written);

        for (Path folder : List.of(Path.of("src/test/resources/fixtures/format-1-twists"), root)) {
            assertThat(new DataFolder(folder).settings().read().value()).isEqualTo(expected);
        }
    }

    @Test
    void theSkinAndTheThemeOfFormat2OpenWhole() throws StorageException {
        Settings settings = Settings.DEFAULTS
                .withMusicVolume(10)
                .withTwistsMet(List.of(Twists.byId("wall")))
                .with(Option.MOUSE_STEERING, true)
                .withSkin(Skin.BEE)
                .withTheme(Optional.of(Theme.POND));
        new DataFolder(root).settings().update(old -> settings);

        for (Path folder : List.of(Path.of("src/test/resources/fixtures/format-2-look"), root)) {
            assertThat(new DataFolder(folder).settings().read().value()).isEqualTo(settings);
        }
    }

    @Test
    void aSkinFromANewerVersionIsKeptThroughASave() throws IOException, StorageException {
        Files.writeString(root.resolve("settings.json"), "{\"format\": 2, \"skin\": \"tartan\"}");
        assertThat(new DataFolder(root)
                        .settings()
                        .update(old -> old.withVolume(10))
                        .value()
                        .skin())
                .isEqualTo(Skin.BLUEBELL);
        assertThat(root.resolve("settings.json")).content().contains("tartan");
    }

    @Test
    void aBadOrClashingKeyCostsOnlyItself() throws IOException, StorageException {
        Files.writeString(root.resolve("settings.json"), """
                {"format": 1, "volume": 900, "ghost": 3, "splits": false,
                 "keys": {"up": "I", "left": "plaid", "down": "R", "right": 7, "mute": "Left", "theme": "A"}}
                """);

        assertThat(new DataFolder(root).settings().read().value())
                .isEqualTo(Settings.DEFAULTS
                        .with(Option.SPLITS, false)
                        .withKeys(KeyMap.DEFAULT.with(GameCommand.UP, "I")));
    }

    @Test
    void anExpeditionAndItsBookOfTheFirstFormatOpenWhole() throws StorageException {
        Path fixtures = Path.of("src/test/resources/fixtures/expedition");
        ExpeditionBook book = new DataFolder(fixtures).expeditions().read().value();

        List<Replay> rooms = ReplayFiles.read(fixtures.resolve("format-3.json"));

        assertThat(rooms).hasSize(20).allMatch(room -> room.end().status() == Status.WON);
        assertThat(book.runs())
                .singleElement()
                .satisfies(run -> assertThat(run)
                        .isEqualTo(ExpeditionScore.of(
                                ExpeditionRecording.of(ExpeditionLog.of(rooms).orElseThrow()), run.date())));
        assertThat(book.feats()).hasSize(7);
    }
}
