package snakefx.profile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import snakefx.storage.RunFolder;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;

/**
 * Keeps one kind of work in progress on the disk, a file for each piece. Each version goes into a new file, and only
 * then is the one before it deleted. So two copies of the game that go on from one draft keep both results, with no
 * lock.
 */
public final class Drafts<T> {
    /** A change waits this long, so that those which follow it are written with it. */
    private static final Executor SOON = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);

    /** A piece of work as it was found on the disk. */
    public record Kept<T>(String id, T value) {
        public Instant date() {
            return Instant.EPOCH.plus(microsOf(id), ChronoUnit.MICROS);
        }
    }

    /** A piece of work that a screen has open. Any thread may call its methods, which return at once. */
    public final class Draft {
        /** The file of the last version. Only the journal thread uses it. */
        private Optional<String> id;

        private Draft(Optional<String> id) {
            this.id = id;
        }

        public void keep(T value) {
            change(this, Optional.of(value));
        }

        /** Deletes the draft, because its work is saved elsewhere, done or unwanted. It can be kept again. */
        public void drop() {
            change(this, Optional.empty());
        }
    }

    private final RunFolder<T> folder;
    private final int most;
    private final IoThreads io;
    private final Clock clock;
    private final Map<Draft, Optional<T>> unsaved = new LinkedHashMap<>();
    private final AtomicBoolean isSaveDue = new AtomicBoolean();

    /** Creates the keeper of a folder, from which all but the {@code most} latest drafts are deleted. */
    Drafts(RunFolder<T> folder, int most, IoThreads io, Clock clock) {
        this.folder = folder;
        this.most = most;
        this.io = io;
        this.clock = clock;
    }

    public Draft begin() {
        return new Draft(Optional.empty());
    }

    /** Goes on with a draft that was found, or else begins one. */
    public Draft resume(Optional<Kept<T>> found) {
        return new Draft(found.map(Kept::id));
    }

    /** Reads all drafts, the latest first. */
    public CompletableFuture<List<Kept<T>>> list() {
        return latest(most);
    }

    public CompletableFuture<List<Kept<T>>> latest(int count) {
        return io.askOnJournalThread(
                () -> {
                    saveAll();
                    return latestIds().stream()
                            .flatMap(id -> io.attempt(() -> read(id), Optional.<Kept<T>>empty()).stream())
                            .limit(count)
                            .toList();
                },
                List.of());
    }

    /** Writes every change now, and tells whether that worked. One that fails is tried again with the next. */
    public CompletableFuture<Boolean> save() {
        return io.askOnJournalThread(this::saveAll, false);
    }

    /** Starts to write every change now. The player is told if that fails. */
    void saveAtOnce() {
        io.runOnJournalThread(this::saveAll);
    }

    /** Writes every change once another thread has made its last. Whatever is asked later waits for that. */
    public void saveAfter(CompletableFuture<?> work) {
        io.runOnJournalThread(() -> {
            work.join();
            saveAll();
        });
    }

    Path fileOf(Kept<T> draft) {
        return folder.fileOf(draft.id());
    }

    /** Gives a draft that cannot be used a name that is not read again, and returns the problem to report. */
    StorageException setAside(Kept<T> draft) {
        return folder.setAside(draft.id());
    }

    private void change(Draft draft, Optional<T> value) {
        synchronized (unsaved) {
            unsaved.put(draft, value);
        }
        if (!isSaveDue.getAndSet(true)) {
            SOON.execute(() -> io.runOnJournalThread(this::saveAll));
        }
    }

    private boolean saveAll() {
        isSaveDue.set(false);
        Map<Draft, Optional<T>> batch;
        synchronized (unsaved) {
            batch = new LinkedHashMap<>(unsaved);
        }
        batch.forEach((draft, value) -> io.attempt(() -> write(draft, value)));
        synchronized (unsaved) {
            return unsaved.isEmpty();
        }
    }

    private void write(Draft draft, Optional<T> value) throws StorageException {
        Optional<String> before = draft.id;
        Optional<String> after = Optional.empty();
        if (value.isPresent()) {
            after = Optional.of(nextId());
            folder.write(after.get(), value.get());
            io.problems().saved(folder.path());
        }
        draft.id = after;
        synchronized (unsaved) {
            unsaved.remove(draft, value);
        }
        if (before.isPresent()) {
            folder.delete(before.get());
        }
        for (String id : latestIds().stream().skip(most).toList()) {
            folder.delete(id);
        }
    }

    private Optional<Kept<T>> read(String id) throws StorageException {
        try {
            return Optional.of(new Kept<>(id, folder.read(id)));
        } catch (StorageException e) {
            if (Files.notExists(folder.fileOf(id))) {
                // Another copy of the game has just written a later version.
                return Optional.empty();
            }
            throw e.problem().kind() == Problem.Kind.NOT_A_REPLAY ? folder.setAside(id) : e;
        }
    }

    /**
     * An id begins with its time, so drafts are ordered without being read. It never goes back, even if the clock does.
     */
    private String nextId() throws StorageException {
        long earliest =
                latestIds().stream().findFirst().map(id -> microsOf(id) + 1).orElse(0L);
        long micros = Math.max(earliest, ChronoUnit.MICROS.between(Instant.EPOCH, clock.instant()));
        return new UUID(micros, ThreadLocalRandom.current().nextLong()).toString();
    }

    private List<String> latestIds() throws StorageException {
        return folder.ids().stream()
                .sorted(Comparator.<String>comparingLong(Drafts::microsOf).reversed())
                .toList();
    }

    private static long microsOf(String id) {
        return UUID.fromString(id).getMostSignificantBits();
    }
}
