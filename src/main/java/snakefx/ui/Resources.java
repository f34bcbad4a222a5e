package snakefx.ui;

import java.net.URL;
import java.util.Objects;

/** Finds the files that ship inside the module. */
public final class Resources {
    private Resources() {}

    public static URL url(String path) {
        return Objects.requireNonNull(Resources.class.getResource("/snakefx/" + path), path);
    }

    public static String address(String path) {
        return url(path).toExternalForm();
    }
}
