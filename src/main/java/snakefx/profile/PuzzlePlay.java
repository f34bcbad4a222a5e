package snakefx.profile;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import snakefx.bot.Solver;
import snakefx.common.Message;
import snakefx.content.Daily;
import snakefx.content.Puzzle;
import snakefx.content.PuzzleGame;
import snakefx.content.Setup;
import snakefx.engine.PuzzleKey;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Direction;
import snakefx.player.Judge;
import snakefx.player.PuzzleProgress;
import snakefx.replay.Ending;
import snakefx.replay.PuzzleAttempt;
import snakefx.session.PuzzleSession;
import snakefx.storage.format.UnsolvedPuzzle;

/** Plays a puzzle for the player's progress, in the window or the terminal. A puzzle enters no high score. */
public final class PuzzlePlay implements StartedGame {
    private final PuzzleSession session;
    private final Store<PuzzleProgress> progress;
    private final Optional<Drafts<UnsolvedPuzzle>.Draft> draft;
    private final Records records;
    private final LocalDate openedOn;
    private final boolean wereAllSolved;
    private boolean showsIdea;

    private PuzzlePlay(PuzzleSession session, Profile profile, Optional<Drafts<UnsolvedPuzzle>.Draft> draft) {
        this.session = session;
        progress = profile.puzzles();
        records = profile.records();
        openedOn = Daily.today(profile.clock());
        this.draft = draft;
        wereAllSolved = areAllSolved();
    }

    /** Opens a puzzle where the player left it. */
    public static CompletableFuture<PuzzlePlay> open(Setup setup, Profile profile) {
        Drafts<UnsolvedPuzzle> drafts = profile.unsolvedPuzzles();
        return drafts.list().thenApply(all -> {
            Optional<Drafts.Kept<UnsolvedPuzzle>> left = all.stream()
                    .filter(it -> it.value().puzzle().equals(UnsolvedPuzzle.keyOf(setup)))
                    .findFirst();
            var session = new PuzzleSession(
                    setup, left.map(it -> it.value().attempts()).orElse(List.of()));
            return new PuzzlePlay(session, profile, Optional.of(drafts.resume(left)));
        });
    }

    /** Opens a puzzle from its start and keeps no moves, as the editor needs to try it. */
    public static PuzzlePlay trial(Setup setup, Profile profile) {
        return new PuzzlePlay(new PuzzleSession(setup), profile, Optional.empty());
    }

    /** Returns the puzzle as it stands. Changes go through this class, which keeps them. */
    public PuzzleSession session() {
        return session;
    }

    /** Makes a move as {@link PuzzleSession#move} does, and stores a puzzle of a pack that it solves. */
    public Optional<PuzzleMove> move(Direction key) {
        Optional<PuzzleMove> move = session.move(key);
        if (move.isPresent() && session.isSolved()) {
            puzzle().ifPresent(this::enter);
        }
        keep();
        return move;
    }

    public boolean undo() {
        boolean hasUndone = session.undo();
        keep();
        return hasUndone;
    }

    public void restart() {
        session.restart();
        showsIdea = false;
        keep();
    }

    /** Gives the level's own hint, which comes before any of the solver's. Returns false if none is left to give. */
    public boolean showIdea() {
        boolean isNew = !showsIdea && session.level().keys().hint().isPresent();
        if (isNew) {
            showsIdea = true;
            session.takeHint();
            keep();
        }
        return isNew;
    }

    public boolean showsIdea() {
        return showsIdea;
    }

    public Function<BooleanSupplier, Solver.Answer> askForHint() {
        Function<BooleanSupplier, Solver.Answer> search = session.askForHint();
        keep();
        return search;
    }

    /** Returns whether the puzzle cannot be solved from here, as far as that is plain without a search. */
    public boolean isStuck() {
        return !session.isSolved() && (session.game().isUnwinnable() || !session.hasAMove());
    }

    /** Returns the puzzle of a pack that is played. */
    public Optional<Puzzle> puzzle() {
        return session.setup().kind() instanceof PuzzleGame game ? game.puzzle() : Optional.empty();
    }

    public Optional<Puzzle> next() {
        return puzzle().flatMap(progress.value()::next);
    }

    /** Returns whether this puzzle was the last of the game's own to be solved. */
    public boolean wasTheLast() {
        return !wereAllSolved && areAllSolved();
    }

    /** Returns how a solved puzzle went. */
    public Message verdict() {
        String key = session.earnsCrown() ? "crowned" : session.moves() <= session.fewestMoves() ? "hinted" : "solved";
        return Message.of("puzzle." + key, session.moves(), session.fewestMoves());
    }

    /** Returns a solver's answer as a hint. If its move is for another snake, that one is chosen. */
    public Message hint(Solver.Answer answer) {
        if (!(answer instanceof Solver.Answer.Solution solution)) {
            return Message.of(answer instanceof Solver.Answer.GaveUp ? "puzzle.too-large" : "puzzle.unsolvable");
        } else if (solution.movesBack() > 0) {
            return Message.of("puzzle.go-back", solution.movesBack());
        }
        PuzzleKey next = solution.moves().get(0);
        session.choose(next.snake());
        return Message.of("puzzle.go." + next.way().letter(), solution.moves().size());
    }

    /** Returns what is said of a move that has lost a snake. */
    public static Message loss(PuzzleMove move) {
        return Message.of(
                "puzzle.lost", Message.of("ending." + Ending.of(move.after()).id()));
    }

    private void enter(Puzzle puzzle) {
        boolean earnsCrown = session.earnsCrown();
        boolean isItsDay = puzzle.day().equals(Optional.of(openedOn));
        progress.change(old -> (isItsDay ? old.withSolvedOnItsDay(puzzle) : old).withSolved(puzzle, earnsCrown));
        records.grant(Judge.puzzles(progress.value()));
    }

    private void keep() {
        List<PuzzleAttempt> attempts = session.attempts();
        if (session.isSolved() || attempts.stream().allMatch(it -> it.moves().isEmpty())) {
            draft.ifPresent(Drafts.Draft::drop);
        } else {
            draft.ifPresent(it -> it.keep(new UnsolvedPuzzle(UnsolvedPuzzle.keyOf(session.setup()), attempts)));
        }
    }

    private boolean areAllSolved() {
        return Puzzle.ALL.stream().allMatch(progress.value()::isSolved);
    }
}
