package snakefx.storage.file;

/** Thrown when a file cannot be read or saved. The file is left as it was. */
public final class StorageException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    public StorageException(Problem problem) {
        super(problem.toString());
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
