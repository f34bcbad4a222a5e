package snakefx.storage.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import snakefx.common.Identified;
import snakefx.common.Message;

/**
 * Something wrong with a file that the player should hear of.
 *
 * @param detail the cause, or for a damaged file that was set aside its new name
 */
public record Problem(Kind kind, Path file, String detail) {
    /** Each has its sentence in the resource bundle. */
    public enum Kind implements Identified {
        /** Damaged, and so is the backup, if there is one. Nothing was moved. */
        DAMAGED("damaged"),
        /** Damaged, so the backup was read. Nothing was moved. */
        BACKUP_READ("backup-read"),
        /** Damaged, set aside, and replaced by the backup. */
        RESTORED("restored"),
        /** Damaged and set aside, with no backup to use. */
        STARTED_AFRESH("started-afresh"),
        /** An unfinished run that was damaged, and was set aside. */
        SET_ASIDE("set-aside"),
        NOT_A_REPLAY("not-a-replay"),
        /** The file names a twist or another value that only a newer version knows. */
        UNKNOWN_CONTENT("unknown-content"),
        NEWER("newer"),
        TOO_LARGE("too-large"),
        UNREADABLE("unreadable"),
        UNWRITABLE("unwritable"),
        /** The file was still unwritable when the game ended. */
        NOT_SAVED("not-saved"),
        /** A file that the user named, which is not tried again. */
        NOT_WRITTEN("not-written");

        private final String id;

        Kind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    /** The JDK's message for most of these exceptions is only the path, so the cause is put in words here. */
    public static Problem of(Kind kind, Path file, IOException failure) {
        String cause = failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            cause = "No such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            cause = "Permission denied";
        } else if (failure instanceof FileAlreadyExistsException) {
            cause = "Not a folder";
        } else if (failure instanceof FileSystemException refusal) {
            cause = refusal.getReason();
        }
        return new Problem(kind, file, Objects.requireNonNullElse(cause, failure.toString()));
    }

    public Message message() {
        return new Message("problem." + kind.id(), List.of(file, detail));
    }
}
