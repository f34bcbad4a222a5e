package snakefx.terminal;

import org.jspecify.annotations.Nullable;
import snakefx.content.Daily;
import snakefx.engine.grid.Size;
import snakefx.player.Names;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.profile.Profile;
import snakefx.session.Run;
import snakefx.text.Phrases;
import snakefx.text.Words;

/** The high scores after a run, where the run can be given a name. */
final class ResultScene implements Scene {
    private final Run played;
    private final Score run;
    private final Profile profile;
    private @Nullable String draft;

    ResultScene(Run played, Score run, Profile profile) {
        this.played = played;
        this.run = run;
        this.profile = profile;
    }

    @Override
    public Scene press(Key key, long now) {
        if (draft != null) {
            if (key instanceof Key.Typed typed) {
                draft = edit(draft, typed.character());
            }
        } else if (key.letter() == 'n' && run.points() > 0) {
            draft = "";
        } else if (key.letter() == 'r' || key.letter() == '\r' || key.letter() == '\n') {
            return new PlayScene(played.again(Daily.today(profile.clock())), profile);
        }
        return this;
    }

    @Override
    public Scene advance(Size terminal, long now) {
        return this;
    }

    @Override
    public Page page(Size terminal) {
        Standing standing = Standing.of(run, profile.scores().value());
        String verdict =
                Phrases.verdict(standing, run.category(), profile.scores().state());
        String hints = draft != null
                ? Words.format("terminal.name", Words.printable(draft))
                : Words.get(run.points() > 0 ? "terminal.again" : "terminal.again.unscored");
        return Pages.result(run, standing, verdict, hints, terminal.height());
    }

    @Override
    public boolean typing() {
        return draft != null;
    }

    /** The name after a key, or null once it is done with. */
    private @Nullable String edit(String name, char key) {
        return switch (key) {
            case '\r', '\n' -> {
                profile.runs().rename(run, name);
                yield null;
            }
            case Key.ESCAPE -> null;
            case '\b', '\177' -> name.isEmpty() ? name : name.substring(0, name.offsetByCodePoints(name.length(), -1));
            default -> Character.isISOControl(key) ? name : Names.shortened(name + key);
        };
    }
}
