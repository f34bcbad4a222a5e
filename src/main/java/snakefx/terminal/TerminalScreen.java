package snakefx.terminal;

import java.util.List;
import java.util.function.Consumer;
import org.jline.utils.AttributedString;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.input.CommandTable;
import snakefx.input.Key;
import snakefx.input.ScreenCommand;
import snakefx.profile.Profile;
import snakefx.profile.PuzzlePlay;
import snakefx.profile.ScoredPlay;
import snakefx.profile.StartedGame;
import snakefx.replay.Challenge;
import snakefx.text.Words;

/** One screen of terminal play. */
abstract sealed class TerminalScreen permits MenuScreen, PlayScreen, PuzzleScreen, ResultScreen {
    private TerminalScreen next = this;

    static TerminalScreen of(StartedGame game, Profile profile, Words words) {
        return game instanceof ScoredPlay run
                ? new PlayScreen(run, profile, words)
                : new PuzzleScreen((PuzzlePlay) game, profile, words);
    }

    static TerminalScreen start(Challenge challenge, Profile profile, Words words) {
        return of(StartedGame.start(challenge, profile).join(), profile, words);
    }

    /** Adds what this screen does with each command at the time {@code now}. */
    abstract void addCommands(CommandTable table, long now);

    abstract List<AttributedString> page(Size terminal);

    /** Lets time pass. It is called before each page is shown. */
    void advance(Size terminal, long now) {}

    /** Called before the shell suspends the game. */
    void pause(long now) {}

    /** Takes a key as text if a name is being typed, and returns whether it did. */
    boolean type(Key key) {
        return false;
    }

    /** Called when the player quits, or starts another game from the menu. */
    void leave() {}

    /** Returns the screen that this one has asked to go to, or else this one. A request is answered only once. */
    final TerminalScreen takeNext() {
        TerminalScreen taken = next;
        next = this;
        return taken;
    }

    final void goTo(TerminalScreen screen) {
        next = screen;
    }

    /** Adds one action for the arrows, WASD and HJKL. */
    static void onDirection(CommandTable table, Consumer<Direction> action) {
        table.on(
                ScreenCommand.SOLO_STEERING,
                command -> action.accept(command.direction().orElseThrow()));
    }
}
