package snakefx.ui.screen.system;

import java.util.Optional;
import snakefx.content.Room;
import snakefx.replay.Replay;
import snakefx.text.Words;
import snakefx.ui.screen.base.Notifier;

/** Copies the message that holds a run, to pass it on to another player. */
public final class CodeSharing {
    private CodeSharing() {}

    public static void copy(Replay run, String name, Words words, Notifier notifier) {
        Optional<String> message = words.phrases().message(run, name);
        message.ifPresent(ClipboardText::set);
        notifier.inform(
                message.isPresent()
                        ? words.format(
                                run.setup().kind() instanceof Room
                                        ? "expedition.copied"
                                        : name.isEmpty() ? "code.copied" : "code.copied.as",
                                Words.printable(name))
                        : words.format("code.not-copied", words.get("code.none")));
    }
}
