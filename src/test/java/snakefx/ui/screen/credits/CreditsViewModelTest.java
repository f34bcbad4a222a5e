package snakefx.ui.screen.credits;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import snakefx.ui.screen.ViewModelTest;

class CreditsViewModelTest extends ViewModelTest {
    @Test
    void theFolderIsShownWholeAndAsPlainText() {
        var model = new CreditsViewModel(context, Path.of("odd\u202Ename"));

        assertThat(model.dataFolder())
                .isEqualTo(Path.of("odd\uFFFDname").toAbsolutePath().toString());
        assertThat(hints(model)).containsExactly("Esc=Back");
    }
}
