package snakefx.ui.app;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import snakefx.content.expedition.Choice;
import snakefx.content.expedition.Departure;
import snakefx.player.ExpeditionScore;
import snakefx.profile.ExpeditionPlay;
import snakefx.profile.Profile;
import snakefx.replay.Replay;
import snakefx.ui.screen.base.BackgroundTasks;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.expedition.CampController;
import snakefx.ui.screen.expedition.CampViewModel;
import snakefx.ui.screen.expedition.ExpeditionRoutes;
import snakefx.ui.screen.expedition.JourneyController;
import snakefx.ui.screen.expedition.JourneyViewModel;
import snakefx.ui.screen.expedition.OfferController;
import snakefx.ui.screen.expedition.OfferViewModel;
import snakefx.ui.screen.play.PauseController;
import snakefx.ui.screen.play.PlayController;
import snakefx.ui.screen.play.PlayViewModel;
import snakefx.ui.screen.play.RoomHudController;
import snakefx.ui.screen.play.TwistCardController;

/** Opens the screens of an expedition, each as the run comes to it. */
record ExpeditionRouter(
        ScreenStack stack,
        ScreenContext context,
        Profile profile,
        BackgroundTasks loading,
        ViewerRouter viewer,
        PlayViewModel.Routes outside)
        implements ExpeditionRoutes {
    void camp() {
        camp(Optional.empty());
    }

    @Override
    public void camp(Optional<Departure> last) {
        loading.run(profile.expeditions().waiting()::get, waiting -> {
            var model = new CampViewModel(context, profile.expeditions().book(), waiting, last, profile.clock(), this);
            stack.push("camp", model, new CampController(model));
        });
    }

    @Override
    public void begin(Departure departure) {
        begin(departure, ExpeditionPlay::save);
    }

    @Override
    public void begin(Departure departure, Choice first) {
        begin(departure, play -> play.choose(first));
    }

    @Override
    public void resume() {
        loading.cancelAll();
        loading.run(
                profile.expeditions().resume()::get,
                found -> found.ifPresentOrElse(
                        this::goOn,
                        () -> context.notifier().inform(context.words().get("continue.gone"))));
    }

    @Override
    public void goOn(ExpeditionPlay play) {
        stack.clear();
        if (play.run().isOver()) {
            var model =
                    new JourneyViewModel(context, play, profile.expeditions().book(), this);
            stack.push("journey", model, new JourneyController(model));
        } else if (play.run().offer().isPresent()) {
            var model = new OfferViewModel(context, play, this);
            stack.push("offer", model, new OfferController(model));
        } else {
            var model =
                    new PlayViewModel(context, play.room().orElseThrow(), profile.scores(), () -> goOn(play), outside);
            stack.push(
                    "room",
                    model,
                    new PlayController(model),
                    new RoomHudController(model),
                    new PauseController(model),
                    new TwistCardController(model));
        }
    }

    @Override
    public void watch(ExpeditionScore run) {
        loading.run(profile.expeditions().replayOf(run)::get, found -> found.ifPresent(viewer::watch));
    }

    @Override
    public void watch(List<Replay> rooms) {
        viewer.watch(rooms);
    }

    private void begin(Departure departure, Consumer<ExpeditionPlay> firstMove) {
        loading.cancelAll();
        loading.run(profile.expeditions().begin(departure)::get, play -> {
            firstMove.accept(play);
            goOn(play);
        });
    }
}
