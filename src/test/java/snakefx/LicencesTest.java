package snakefx;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ResourceBundle;
import org.junit.jupiter.api.Test;

class LicencesTest {
    @Test
    void allThatTheCreditsListHasItsLicenceInThePackage() {
        assertThat(Path.of("src/main/packaging/app/LICENSES.txt"))
                .content()
                .contains(ResourceBundle.getBundle("snakefx.licences").keySet());
    }
}
