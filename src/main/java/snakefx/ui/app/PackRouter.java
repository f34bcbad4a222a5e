package snakefx.ui.app;

import java.util.Optional;
import java.util.function.Consumer;
import snakefx.content.Celebration;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.content.level.Pack;
import snakefx.profile.Profile;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.campaign.CampaignController;
import snakefx.ui.screen.campaign.CampaignViewModel;
import snakefx.ui.screen.ending.EndingController;
import snakefx.ui.screen.ending.EndingViewModel;
import snakefx.ui.screen.puzzles.PuzzlesController;
import snakefx.ui.screen.puzzles.PuzzlesViewModel;

/** Opens the map or the list of a pack, and the scenes that mark their ends. */
record PackRouter(ScreenStack stack, ScreenContext context, Profile profile, Consumer<Setup> onPlay) {

    void open(Pack pack) {
        if (pack.hasPuzzles()) {
            puzzles(pack);
        } else {
            map(pack, Optional.empty());
        }
    }

    void map(Pack pack, Optional<Maze> selected) {
        var model = new CampaignViewModel(context, pack, profile.campaign(), selected, onPlay);
        stack.push("campaign", model, new CampaignController(model));
    }

    void puzzles(Pack pack) {
        var model = new PuzzlesViewModel(context, pack, profile.puzzles(), onPlay);
        stack.push("puzzles", model, new PuzzlesController(model));
    }

    void celebrate(Celebration occasion, Runnable afterwards) {
        var model = new EndingViewModel(context, occasion, profile, () -> {
            stack.pop();
            afterwards.run();
        });
        stack.push("ending", model, new EndingController(model));
    }
}
