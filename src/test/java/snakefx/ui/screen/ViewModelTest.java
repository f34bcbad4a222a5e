package snakefx.ui.screen;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import snakefx.input.Command;
import snakefx.profile.Profile;
import snakefx.storage.DataFolder;
import snakefx.testing.Runs;
import snakefx.testing.Tasks;
import snakefx.ui.audio.Sound;
import snakefx.ui.screen.base.Gamepads;
import snakefx.ui.screen.base.Notifier;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** Runs view models on the JavaFX thread with no window, on a temporary data folder and a clock that tests step. */
@ExtendWith(ViewModelTest.OnJavaFxThread.class)
public abstract class ViewModelTest {
    protected final List<String> messages = new ArrayList<>();
    protected final List<Sound> heard = new ArrayList<>();

    /** Each call of a route, as its name followed by its arguments. */
    protected final List<List<Object>> routed = new ArrayList<>();

    @TempDir
    protected Path folder;

    protected Profile profile;
    protected ScreenContext context;
    private long nanos;

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
    }

    @BeforeEach
    void openProfile() {
        profile = new Profile(new DataFolder(folder), Clock.fixed(Runs.NOON, ZoneOffset.UTC));
        var notifier = new Notifier() {
            @Override
            public void inform(String message) {
                messages.add(message);
            }

            @Override
            public void warn(String message) {
                messages.add(message);
            }
        };
        context = new ScreenContext(
                Locale.ENGLISH, profile.settings(), notifier, heard::add, new Gamepads(), () -> nanos);
    }

    @AfterEach
    void closeProfile() throws Throwable {
        profile.flush();
        WaitForAsyncUtils.checkException();
    }

    /** Ends the game and starts it again on the same folder. */
    protected void restart() {
        profile.flush();
        openProfile();
    }

    /** Returns routes that only note how they are called. */
    protected <T> T routes(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    var call = new ArrayList<Object>(List.of(method.getName()));
                    call.addAll(arguments == null ? List.of() : List.of(arguments));
                    routed.add(call);
                    return null;
                }));
    }

    protected static void give(ViewModel model, Command... commands) {
        for (Command command : commands) {
            assertThat(model.commands().perform(List.of(command)))
                    .as("has %s", command)
                    .isTrue();
        }
    }

    protected static List<String> hints(ViewModel model) {
        return model.hints().getValue().stream()
                .map(hint -> hint.keys() + "=" + hint.label())
                .toList();
    }

    /** Lets each span of time pass, as one frame. */
    protected void pass(ViewModel model, long... millis) {
        for (long span : millis) {
            nanos += MILLISECONDS.toNanos(span);
            model.runFrame();
        }
    }

    /** Waits for the disk and for every task, and lets the JavaFX thread handle their results. */
    protected void settle() {
        var key = new Object();
        new Thread(() -> {
                    profile.flush();
                    Tasks.awaitAll();
                    Platform.runLater(() -> Platform.exitNestedEventLoop(key, null));
                })
                .start();
        Platform.enterNestedEventLoop(key);
    }

    static final class OnJavaFxThread implements InvocationInterceptor {
        @Override
        public void interceptTestMethod(
                Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext extension)
                throws Throwable {
            var done = new CompletableFuture<Throwable>();
            Platform.runLater(() -> {
                try {
                    invocation.proceed();
                    done.complete(null);
                } catch (Throwable failure) {
                    done.complete(failure);
                }
            });
            Throwable failure = done.get(30, TimeUnit.SECONDS);
            if (failure != null) {
                throw failure;
            }
        }
    }
}
