package snakefx.ui.screen.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.common.Message;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.content.level.Pack;
import snakefx.content.look.Theme;
import snakefx.engine.twist.TwistType;
import snakefx.profile.LevelFile;
import snakefx.profile.Profile;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.editor.DraftPicture;
import snakefx.ui.screen.editor.LevelReview;

/**
 * A file of the library as the screen shows it. Making one sets up a game, which is slow on a huge board.
 *
 * @param byline the author, the size, and the fewest moves of a puzzle
 * @param icon the name of the goal's picture
 * @param problems why the file cannot be read or played, and then its warnings
 * @param picture empty if the file cannot be read
 */
record LevelCard(
        String byline,
        String icon,
        String goal,
        Set<TwistType> twists,
        boolean isPlayable,
        List<String> problems,
        Theme theme,
        Optional<BoardFrame> picture) {

    /** Small levels that show an empty library what a level can be. */
    private static final List<String> SAMPLES = List.of(
            "; theme: pond\n1..#...\n...#.*.\n.v.#...\n.>@#...\n...#..1",
            "; theme: meadow\n##...##\n#....*#\n.>>@...\n#.....#\n##...##",
            "; theme: dunes\n....#.E\n.>@.#..\n..k.D..\n.o..#*.\n.x..#..");

    static List<LevelCard> samples(Words words) {
        return SAMPLES.stream()
                .map(text -> of(new LevelFile.Good(Path.of(""), LevelReader.parse(text, "")), words))
                .toList();
    }

    static LevelCard of(LevelFile file, Words words) {
        if (file instanceof LevelFile.Bad bad) {
            return new LevelCard(
                    "",
                    "icons/warning",
                    words.get("library.unreadable"),
                    Set.of(),
                    false,
                    List.of(words.format(Message.of("library.unreadable.cause", bad.cause()))),
                    Mode.CLASSIC.theme(),
                    Optional.empty());
        }
        if (file instanceof LevelFile.OfPack it) {
            return of(it.pack(), words);
        }
        Level level = ((LevelFile.Good) file).level();
        LevelReview review = LevelReview.of(level, words);
        Stream<String> refusal = review.refusal().stream().map(cause -> words.refusal("new-game.refused", cause));
        return new LevelCard(
                bylineOf(level, words),
                review.goalIcon(),
                review.goal(),
                TwistType.setOf(Stream.concat(level.keys().twists().stream(), level.markedTwists().stream())
                        .toList()),
                review.refusal().isEmpty(),
                Stream.concat(refusal, review.warnings().stream()).toList(),
                level.keys().theme().orElse(Mode.CLASSIC.theme()),
                Optional.of(DraftPicture.of(level, review)));
    }

    /** Returns a level's name, or the name of a file that cannot be read. */
    static String nameOf(LevelFile file) {
        if (file instanceof LevelFile.OfPack it) {
            return Phrases.levelName(it.pack().name());
        }
        return Phrases.levelName(
                file instanceof LevelFile.Good good
                        ? good.level().name()
                        : String.valueOf(file.path().getFileName()));
    }

    /**
     * Returns how far the player is with a pack, or with a level that earns stars. It is an empty string for any other.
     */
    static String progressOf(LevelFile file, Profile profile, Words words) {
        Optional<Pack> pack = file instanceof LevelFile.OfPack it
                ? Optional.of(it.pack())
                : file instanceof LevelFile.Good it ? Maze.alone(it.level()).map(Maze::pack) : Optional.empty();
        return pack.map(it -> it.hasPuzzles()
                        ? words.format(
                                "puzzles.solved",
                                profile.puzzles().value().solvedCount(it),
                                it.entries().size())
                        : words.format(
                                "campaign.stars",
                                profile.campaign().value().stars(it),
                                it.entries().size() * Maze.MAX_STARS))
                .orElse("");
    }

    private static LevelCard of(Pack pack, Words words) {
        Level first = pack.entries().get(0).level().get();
        return new LevelCard(
                pack.author()
                        .map(author -> words.format("library.author", Phrases.levelName(author)))
                        .orElse(""),
                pack.hasPuzzles() ? "icons/goal-puzzle" : "icons/campaign",
                words.format("library.pack", pack.entries().size()),
                Set.of(),
                true,
                pack.problems().stream()
                        .map(problem -> Words.printable(words.format("library.pack.left-out", problem)))
                        .toList(),
                pack.entries().get(0).chapter().theme(),
                Optional.of(DraftPicture.of(first, LevelReview.of(first, words))));
    }

    private static String bylineOf(Level level, Words words) {
        return Stream.of(
                        level.keys().author().stream()
                                .map(author -> words.format("library.author", Phrases.levelName(author))),
                        Stream.of(Phrases.size(level.size())),
                        level.keys().puzzle().stream().mapToObj(moves -> words.format("library.moves", moves)))
                .flatMap(parts -> parts)
                .collect(Collectors.joining(" · "));
    }
}
