package snakefx.storage.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import snakefx.common.IdentifiedEnum;
import snakefx.common.Message;
import snakefx.common.Refusal;

/**
 * A problem with a file that the player should be told of.
 *
 * @param detail the cause, or for a damaged file that was set aside its new name
 */
public record Problem(Kind kind, Path file, Refusal detail) {
    /** The kinds of problem. Each has its sentence in the resource bundle. */
    public enum Kind implements IdentifiedEnum {
        /** The file is damaged, and so is its backup, if there is one. Nothing was moved. */
        DAMAGED,
        /** The file is damaged, so its backup was read. Nothing was moved. */
        BACKUP_READ,
        /** The file was damaged, so it was set aside and replaced by its backup. */
        RESTORED,
        /** The file was damaged and was set aside, and there was no backup to use. */
        STARTED_AFRESH,
        /** The file of an unfinished run or of a draft was damaged, and was set aside. */
        SET_ASIDE,
        NOT_A_REPLAY,
        /** The file names a twist or another value that only a newer version knows. */
        UNKNOWN_CONTENT,
        NEWER,
        TOO_LARGE,
        UNREADABLE,
        UNWRITABLE,
        /** The file was still unwritable when the game ended. */
        NOT_SAVED,
        /** A file that the user named could not be written. The write is not tried again. */
        NOT_WRITTEN
    }

    public Problem(Kind kind, Path file, String detail) {
        this(kind, file, Refusal.verbatim(detail));
    }

    /**
     * Returns the problem for an exception. The JDK's message for most of these exceptions is only the path, so the
     * cause is put in words here.
     */
    public static Problem of(Kind kind, Path file, IOException failure) {
        Refusal cause = Refusal.behind(failure);
        if (failure instanceof NoSuchFileException) {
            cause = Refusal.of("file.missing");
        } else if (failure instanceof AccessDeniedException) {
            cause = Refusal.of("file.denied");
        } else if (failure instanceof FileAlreadyExistsException) {
            cause = Refusal.of("file.no-folder");
        } else if (failure instanceof FileSystemException system) {
            cause = Refusal.verbatim(Objects.requireNonNullElse(system.getReason(), failure.toString()));
        }
        return new Problem(kind, file, cause);
    }

    public Message message() {
        return Message.of("problem." + kind.id(), file, detail);
    }
}
