package snakefx.ui.screen;

import java.util.Optional;
import snakefx.content.ChallengeCode;
import snakefx.content.Setup;
import snakefx.text.Words;

/** Copies the code of a game, to pass it on to another player. */
public final class CodeSharing {
    private CodeSharing() {}

    public static void copy(Setup setup, long seed, Words words, Notifier notifier) {
        Optional<String> code = ChallengeCode.of(setup, seed);
        code.ifPresent(ClipboardText::set);
        notifier.inform(code.map(text -> words.format("code.copied", text)).orElse(words.get("code.none")));
    }
}
