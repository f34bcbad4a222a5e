package snakefx.ui.app;

import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import snakefx.content.level.SharedLevel;
import snakefx.replay.Challenge;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.code.CodeController;
import snakefx.ui.screen.code.CodeViewModel;

/** Opens what a pasted text holds: the game of a code, or a level. */
record PasteRouter(ScreenStack stack, ScreenContext context, Consumer<Challenge> onCode, Consumer<String> onLevel) {
    private static final long QUICK_READING = TimeUnit.MILLISECONDS.toNanos(300);

    /**
     * Reads a pasted text, and returns what to do with it. A run that is slow to play through gets a screen of its own.
     */
    Runnable read(String text) {
        long began = System.nanoTime();
        try {
            Challenge challenge = Challenge.parse(text, done -> {
                if (System.nanoTime() - began > QUICK_READING) {
                    throw new CancellationException();
                }
            });
            return () -> onCode.accept(challenge);
        } catch (CancellationException slow) {
            return () -> readSlowly(text);
        } catch (IllegalArgumentException noCode) {
            return SharedLevel.standsIn(text)
                    ? () -> onLevel.accept(text)
                    : () -> context.notifier().warn(context.words().refusal("code.refused", noCode));
        }
    }

    private void readSlowly(String code) {
        var model = new CodeViewModel(context, code, challenge -> {
            stack.pop();
            onCode.accept(challenge);
        });
        stack.push("code", model, new CodeController(model));
    }
}
