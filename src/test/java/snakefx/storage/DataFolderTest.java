package snakefx.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
    @TempDir
    Path root;

    @Test
    void eachSystemHasItsUsualFolder() {
        String data = root.resolve("data").toString();

        assertThat(locate("Linux", Map.of())).isEqualTo(root.resolve(".local/share/snakefx"));
        assertThat(locate("Linux", Map.of("XDG_DATA_HOME", ""))).isEqualTo(root.resolve(".local/share/snakefx"));
        assertThat(locate("Linux", Map.of("XDG_DATA_HOME", data))).isEqualTo(root.resolve("data/snakefx"));
        assertThat(locate("Mac OS X", Map.of())).isEqualTo(root.resolve("Library/Application Support/snakefx"));
        assertThat(locate("Windows 11", Map.of("APPDATA", data))).isEqualTo(root.resolve("data/snakefx"));
        assertThat(locate("Linux", Map.of("SNAKEFX_DATA_DIR", data))).isEqualTo(root.resolve("data"));
    }

    private Path locate(String system, Map<String, String> environment) {
        return DataFolder.locate(environment, system, root).root();
    }
}
