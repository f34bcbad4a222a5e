package snakefx.ui.app;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import snakefx.content.level.SharedLevel;
import snakefx.profile.Profile;
import snakefx.replay.Challenge;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.code.CodeController;
import snakefx.ui.screen.code.CodeViewModel;

/** Opens what a pasted text holds: the games of its codes, or a level. */
record PasteRouter(
        ScreenStack stack,
        ScreenContext context,
        Profile profile,
        Consumer<Challenge> onCode,
        Runnable onChat,
        Consumer<String> onLevel) {
    private static final long QUICK_READING = TimeUnit.MILLISECONDS.toNanos(300);

    /**
     * Reads a pasted text, and returns what to do with it. A run that is slow to play through gets a screen of its own.
     */
    Runnable read(String text) {
        long began = System.nanoTime();
        try {
            List<Challenge> found = Challenge.parseAll(text, done -> {
                if (System.nanoTime() - began > QUICK_READING) {
                    throw new CancellationException();
                }
            });
            return () -> open(found);
        } catch (CancellationException slow) {
            return () -> readSlowly(text);
        } catch (IllegalArgumentException noCode) {
            return SharedLevel.standsIn(text)
                    ? () -> onLevel.accept(text)
                    : () -> context.notifier().warn(context.words().refusal("code.refused", noCode));
        }
    }

    private void readSlowly(String code) {
        var model = new CodeViewModel(context, code, found -> {
            stack.pop();
            open(found);
        });
        stack.push("code", model, new CodeController(model));
    }

    /** One code is played at once. The runs of a whole chat go into the high scores, which then open. */
    private void open(List<Challenge> found) {
        if (found.size() == 1) {
            onCode.accept(found.get(0));
        } else {
            profile.records()
                    .friends()
                    .keep(
                            found,
                            profile.clock(),
                            added -> Platform.runLater(() ->
                                    context.notifier().inform(context.words().format("code.kept", added))));
            onChat.run();
        }
    }
}
