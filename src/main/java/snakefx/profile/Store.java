package snakefx.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import snakefx.common.IdentifiedEnum;
import snakefx.storage.JsonFile;
import snakefx.storage.ReadResult;
import snakefx.storage.file.Problem.Kind;
import snakefx.storage.file.StorageException;

/**
 * A stored value for a running game. A change shows at once and is saved in the background. A change that cannot be
 * saved stays in memory, and is tried again with the next.
 */
public final class Store<T> {
    /** The state of saving, which tells whether the disk has every change. */
    public enum State implements IdentifiedEnum {
        SAVED,
        SAVING,
        FAILED
    }

    private final JsonFile<T> file;
    private final Executor io;
    private final ProblemLog problems;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final List<UnaryOperator<T>> unsaved = new ArrayList<>();
    private T value;
    private State state = State.SAVED;

    Store(JsonFile<T> file, Executor io, ProblemLog problems) {
        this.file = file;
        this.io = io;
        this.problems = problems;
        this.value = file.defaults();
    }

    /** Returns the current value, which is the defaults until the file has been read. */
    public synchronized T value() {
        return value;
    }

    /** Starts to read the file. */
    public void load() {
        io.execute(this::read);
    }

    /** Returns a future that gives the value once all reads and saves requested so far are done. */
    public CompletableFuture<T> whenSettled() {
        return CompletableFuture.supplyAsync(this::value, io);
    }

    public T await() {
        return whenSettled().join();
    }

    public synchronized State state() {
        return state;
    }

    /**
     * Changes the value, and saves it in the background. The change is made again on what the file holds at the time of
     * saving, so it must be a pure function.
     */
    public void change(UnaryOperator<T> change) {
        synchronized (this) {
            value = change.apply(value);
            unsaved.add(change);
            state = State.SAVING;
        }
        io.execute(this::save);
        listeners.forEach(Runnable::run);
    }

    /** Adds a listener that runs after each change, load and save, on any thread. */
    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    public void stopListening(Runnable listener) {
        listeners.remove(listener);
    }

    /**
     * Saves the pending changes, and returns whether the disk has every change that was made before the call. Only the
     * I/O thread may call this.
     */
    boolean save() {
        List<UnaryOperator<T>> batch;
        synchronized (this) {
            batch = List.copyOf(unsaved);
        }
        if (batch.isEmpty()) {
            return true;
        }
        try {
            ReadResult<T> saved = file.update(stored -> applyAll(batch, stored));
            saved.warning().ifPresent(problems::report);
            problems.saved(file.path());
            adopt(saved.value(), batch.size());
            return true;
        } catch (StorageException e) {
            synchronized (this) {
                state = State.FAILED;
            }
            problems.report(e.problem());
            listeners.forEach(Runnable::run);
            return false;
        }
    }

    private void read() {
        try {
            ReadResult<T> reading = file.read();
            adopt(reading.value(), 0);
            reading.warning().ifPresent(damage -> repair());
        } catch (StorageException e) {
            if (e.problem().kind() == Kind.DAMAGED) {
                repair();
            } else {
                problems.report(e.problem());
            }
        }
    }

    /** Saves the value, which sets a damaged file aside, so that the player is told once and not at every start. */
    private void repair() {
        synchronized (this) {
            unsaved.add(UnaryOperator.identity());
        }
        save();
    }

    private void adopt(T stored, int changesInIt) {
        synchronized (this) {
            unsaved.subList(0, changesInIt).clear();
            value = applyAll(unsaved, stored);
            state = unsaved.isEmpty() ? State.SAVED : State.SAVING;
        }
        listeners.forEach(Runnable::run);
    }

    private T applyAll(List<UnaryOperator<T>> changes, T start) {
        T result = start;
        for (UnaryOperator<T> change : changes) {
            result = change.apply(result);
        }
        return result;
    }
}
