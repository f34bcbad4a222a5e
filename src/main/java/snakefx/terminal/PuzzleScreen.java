package snakefx.terminal;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jline.utils.AttributedString;
import snakefx.bot.Solver;
import snakefx.common.DaemonThreads;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.profile.Profile;
import snakefx.profile.PuzzlePlay;
import snakefx.replay.Challenge;
import snakefx.session.PuzzleSession;
import snakefx.text.Words;

/** The terminal screen on which a puzzle is played. */
final class PuzzleScreen extends TerminalScreen {
    private final PuzzlePlay play;
    private final PuzzleSession session;
    private final Profile profile;
    private final Words words;
    private Optional<CompletableFuture<Solver.Answer>> search = Optional.empty();
    private String note;

    PuzzleScreen(PuzzlePlay play, Profile profile, Words words) {
        this.words = words;
        this.profile = profile;
        this.play = play;
        session = play.session();
        note = usualNote();
    }

    @Override
    void addCommands(CommandTable table, long now) {
        table.on(ScreenCommand.UNDO_MOVE, () -> change(play::undo));
        table.on(GameCommand.RESTART, () -> change(play::restart));
        if (session.isSolved()) {
            play.next()
                    .ifPresent(next -> table.on(
                            ScreenCommand.CONFIRM, () -> goTo(start(Challenge.of(next.setup()), profile, words))));
        } else {
            onDirection(table, this::move);
            table.on(ScreenCommand.HINT, this::askForHint);
            table.on(ScreenCommand.OTHER_SNAKE, () -> change(session::chooseNext));
        }
    }

    @Override
    void advance(Size terminal, long now) {
        search.filter(CompletableFuture::isDone).ifPresent(done -> note = words.format(play.hint(done.join())));
    }

    @Override
    List<AttributedString> page(Size terminal) {
        String open = session.hasAChoice() ? "snakes" : "keys";
        String keys = !session.isSolved() ? open : play.next().isPresent() ? "next" : "last";
        return new Pages(words)
                .board(
                        session.game(),
                        words.format(
                                "terminal.puzzle",
                                words.phrases().name(session.level().id()),
                                session.moves(),
                                session.fewestMoves()),
                        note,
                        words.get("terminal.puzzle." + keys));
    }

    @Override
    void leave() {
        dropHint();
    }

    private void dropHint() {
        search.ifPresent(it -> it.cancel(false));
        search = Optional.empty();
    }

    private void move(Direction key) {
        Optional<PuzzleMove> move = play.move(key);
        dropHint();
        note = move.map(it -> it.isLost() ? words.format(PuzzlePlay.loss(it)) : usualNote())
                .orElse(words.get("terminal.puzzle.bump"));
    }

    private void change(Runnable change) {
        change.run();
        dropHint();
        note = usualNote();
    }

    private void askForHint() {
        dropHint();
        if (play.showIdea()) {
            note = words.phrases().puzzleLine(session.level(), true);
            return;
        }
        note = words.get("puzzle.thinking");
        var answer = new CompletableFuture<Solver.Answer>();
        Function<BooleanSupplier, Solver.Answer> solve = play.askForHint();
        DaemonThreads.create("snakefx-hint", () -> answer.complete(solve.apply(answer::isCancelled)))
                .start();
        search = Optional.of(answer);
    }

    private String usualNote() {
        if (session.isSolved()) {
            return words.format(play.verdict());
        }
        return play.isStuck()
                ? words.get("puzzle.stuck")
                : words.phrases().puzzleLine(session.level(), play.showsIdea());
    }
}
