package snakefx.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    @ParameterizedTest
    @CsvSource({
        "en-US, de, de",
        "en-US, sv:pt_BR.UTF-8:en, pt-BR",
        "de-CH, de:en, de-CH",
        "fr-FR, '', fr-FR",
        "en, de, en"
    })
    void theListInLanguageComesBeforeTheLocale(String locale, String wishes, String expected) {
        assertThat(Language.preferred(Locale.forLanguageTag(locale), wishes).toLanguageTag())
                .isEqualTo(expected);
    }
}
