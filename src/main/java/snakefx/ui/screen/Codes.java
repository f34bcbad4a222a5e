package snakefx.ui.screen;

import snakefx.content.ChallengeCode;
import snakefx.content.Setup;
import snakefx.text.Words;

/** Passing a game on to another player. */
public final class Codes {
    private Codes() {}

    public static void copy(Setup setup, long seed, Navigator navigator) {
        ChallengeCode.of(setup, seed)
                .ifPresentOrElse(
                        code -> {
                            ClipboardText.set(code);
                            navigator.announce(Words.ENGLISH.format("code.copied", code));
                        },
                        () -> navigator.announce(Words.ENGLISH.get("code.none")));
    }
}
