package snakefx.ui.screen;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Brings the result of background work back to the JavaFX thread. */
public final class Later {
    private Later() {}

    /** A failure is thrown there too, and so is not lost with the future. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static <T> void then(CompletableFuture<T> work, Consumer<T> action) {
        work.whenComplete((result, failure) -> Platform.runLater(() -> action.accept(work.join())));
    }
}
