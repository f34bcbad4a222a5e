package snakefx.ui.app;

import java.nio.file.Path;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.credits.CreditsController;
import snakefx.ui.screen.credits.CreditsViewModel;
import snakefx.ui.screen.home.HomeViewModel;
import snakefx.ui.screen.settings.SettingsController;
import snakefx.ui.screen.settings.SettingsViewModel;

/** Opens the settings and the credits. */
record SettingsRouter(ScreenStack stack, ScreenContext context, Path dataFolder, Runnable goHome) {
    /** A change of the language opens the settings again in that language, and the home screen below them too. */
    void open(boolean atTheLanguage) {
        var model = new SettingsViewModel(context, this::credits, () -> {
            stack.pop();
            if (stack.top().filter(HomeViewModel.class::isInstance).isPresent()) {
                goHome.run();
            }
            open(true);
        });
        stack.push("settings", model, new SettingsController(model, atTheLanguage));
    }

    void credits() {
        var model = new CreditsViewModel(context, dataFolder);
        stack.push("credits", model, new CreditsController(model));
    }
}
