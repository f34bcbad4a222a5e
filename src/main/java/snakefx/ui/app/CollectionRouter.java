package snakefx.ui.app;

import snakefx.profile.Profile;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.collection.CollectionController;
import snakefx.ui.screen.collection.CollectionViewModel;
import snakefx.ui.screen.expedition.FindingsController;
import snakefx.ui.screen.expedition.FindingsViewModel;

/** Opens the collection, and its page of perks and creatures. */
record CollectionRouter(ScreenStack stack, ScreenContext context, Profile profile) {
    void open() {
        var model = new CollectionViewModel(context, profile.awards(), this::findings);
        stack.push("collection", model, new CollectionController(model));
    }

    private void findings() {
        var model = new FindingsViewModel(context, profile.expeditions().book().value());
        stack.push("findings", model, new FindingsController(model));
    }
}
