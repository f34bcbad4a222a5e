package snakefx.terminal;

import java.util.List;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;
import snakefx.common.Names;
import snakefx.engine.grid.Size;
import snakefx.input.CommandTable;
import snakefx.input.Key;
import snakefx.input.ScreenCommand;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.profile.Profile;
import snakefx.session.Run;
import snakefx.text.Words;

/** The high scores after a run, where the run can be given a name. */
final class ResultScreen extends TerminalScreen {
    private final Run played;
    private final Score score;
    private final Profile profile;
    private final Words words;

    /** The name that is being typed, or null. */
    private @Nullable String name;

    ResultScreen(Run played, Score score, Profile profile, Words words) {
        this.played = played;
        this.score = score;
        this.profile = profile;
        this.words = words;
    }

    @Override
    void addCommands(CommandTable table, long now) {
        if (name != null) {
            String typed = name;
            table.on(ScreenCommand.CONFIRM, () -> {
                profile.records().rename(score, typed);
                name = null;
            });
            table.on(ScreenCommand.BACK, () -> name = null);
            return;
        }
        table.on(
                List.of(ScreenCommand.PLAY_AGAIN, ScreenCommand.CONFIRM),
                command -> goTo(start(played.challenge(), profile, words)));
        table.on(ScreenCommand.MENU, () -> goTo(new MenuScreen(this, played.setup(), profile, words)));
        if (score.points() > 0) {
            table.on(ScreenCommand.CHANGE_NAME, () -> name = "");
        }
    }

    @Override
    boolean type(Key key) {
        if (name == null || !key.editsText()) {
            return false;
        }
        boolean erases = key.name().equals("Backspace") && !name.isEmpty();
        name = erases
                ? name.substring(0, name.offsetByCodePoints(name.length(), -1))
                : Names.shortened(name + key.text());
        return true;
    }

    @Override
    List<AttributedString> page(Size terminal) {
        Standing standing = Standing.of(score, profile.scores().value());
        String hints = name != null
                ? words.format("terminal.name", Words.printable(name))
                : words.get(score.points() > 0 ? "terminal.again" : "terminal.again.unscored");
        return new Pages(words)
                .result(
                        score,
                        standing,
                        words.phrases()
                                .rankAndSaveState(
                                        standing,
                                        score.category(),
                                        profile.scores().state()),
                        hints,
                        terminal.height());
    }
}
