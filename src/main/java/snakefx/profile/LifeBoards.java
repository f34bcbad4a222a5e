package snakefx.profile;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import snakefx.life.PatternEditor.State;
import snakefx.storage.JsonFile;
import snakefx.storage.format.LifeFormat;

/** The boards of one visit to the Life sandbox. The present one is a draft, and so is each that it replaced. */
public final class LifeBoards {
    /** The present board and the earlier ones that are kept. */
    static final int MOST = 31;

    private final Drafts<State> drafts;
    private final CompletableFuture<State> first;
    private Drafts<State>.Draft present;
    private Optional<State> kept = Optional.empty();

    /** Starts to read the last visit's board. Before there were drafts, that was kept in a file of its own. */
    LifeBoards(Drafts<State> drafts, JsonFile<State> oldFile, IoThreads io) {
        this.drafts = drafts;
        present = drafts.begin();
        first = drafts.latest(1).thenApply(found -> {
            Optional<Drafts.Kept<State>> latest = found.stream().findFirst();
            present = drafts.resume(latest);
            kept = latest.map(Drafts.Kept::value)
                    .or(() -> Optional.of(io.attempt(() -> oldFile.read().value(), oldFile.defaults())));
            return kept.orElseThrow();
        });
    }

    /** Waits for the last visit's board. The thread that calls this is the only one that may change the boards. */
    public State awaitFirst() {
        return first.join();
    }

    public void keep(State board) {
        if (!kept.equals(Optional.of(board))) {
            kept = Optional.of(board);
            present.keep(board);
        }
    }

    /** Leaves a board among the earlier ones, and returns whether it is the player's. The next one gets a new draft. */
    public boolean setAside(State board) {
        if (board.equals(LifeFormat.FIRST_VISIT)) {
            return false;
        }
        present.keep(board);
        present = drafts.begin();
        kept = Optional.empty();
        return true;
    }

    /** Makes an earlier board the present one. The present one is dropped, unless it has just been set aside. */
    public void resume(Drafts.Kept<State> earlier) {
        present.drop();
        present = drafts.resume(Optional.of(earlier));
        kept = Optional.empty();
    }

    /** Starts to read the boards other than the present one, the latest first. */
    public CompletableFuture<List<Drafts.Kept<State>>> earlier() {
        var seen = new HashSet<>(kept.stream().toList());
        return drafts.list()
                .thenApply(all ->
                        all.stream().filter(board -> seen.add(board.value())).toList());
    }

    /** Makes the game wait, before it ends, for work on another thread that keeps the last board. */
    public void closeAfter(CompletableFuture<?> work) {
        drafts.saveAfter(work);
    }
}
