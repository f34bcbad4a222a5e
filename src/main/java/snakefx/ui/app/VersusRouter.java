package snakefx.ui.app;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import snakefx.content.Setup;
import snakefx.net.Guest;
import snakefx.net.Invitation;
import snakefx.net.LocalAddresses;
import snakefx.player.Lineup;
import snakefx.profile.Profile;
import snakefx.replay.Match;
import snakefx.replay.Replay;
import snakefx.session.MatchPlay;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.lobby.JoinController;
import snakefx.ui.screen.lobby.JoinViewModel;
import snakefx.ui.screen.lobby.LobbyController;
import snakefx.ui.screen.lobby.LobbyViewModel;
import snakefx.ui.screen.lobby.SeatsViewModel;
import snakefx.ui.screen.newgame.MatchOptionsController;
import snakefx.ui.screen.newgame.MatchOptionsViewModel;
import snakefx.ui.screen.newgame.OptionsController;
import snakefx.ui.screen.newgame.PreviewController;
import snakefx.ui.screen.play.LocalSeats;
import snakefx.ui.screen.play.MatchController;
import snakefx.ui.screen.play.MatchViewModel;
import snakefx.ui.screen.play.PauseController;
import snakefx.ui.screen.play.RoundCardController;
import snakefx.ui.screen.play.TwistCardController;
import snakefx.ui.screen.result.MatchResultController;
import snakefx.ui.screen.result.MatchResultViewModel;
import snakefx.ui.screen.system.ClipboardText;

/** Opens the screens of a match over its lobby, and keeps the evening's tally. */
final class VersusRouter implements SeatsViewModel.Routes {
    private final ScreenStack stack;
    private final ScreenContext context;
    private final Profile profile;
    private final ViewerRouter viewer;
    private final Runnable onSettings;

    /** The matches that have been won under each name since the window opened. */
    private final Map<String, Integer> tally = new HashMap<>();

    VersusRouter(ScreenStack stack, ScreenContext context, Profile profile, ViewerRouter viewer, Runnable onSettings) {
        this.stack = stack;
        this.context = context;
        this.profile = profile;
        this.viewer = viewer;
        this.onSettings = onSettings;
    }

    void lobby() {
        var model = new LobbyViewModel(context, profile.awards(), LocalAddresses::list, this);
        stack.push("lobby", model, new LobbyController(model));
    }

    @Override
    public void join() {
        openJoin(guest -> {}).offer(ClipboardText.get());
    }

    void join(Invitation invitation, Optional<String> name, Consumer<Guest> onLeft) {
        JoinViewModel model = openJoin(onLeft);
        model.offer(invitation.toString());
        name.ifPresent(model.name()::set);
        model.join();
    }

    @Override
    public void options(Lineup lineup, BiConsumer<Setup, Integer> onChange) {
        var model = new MatchOptionsViewModel(
                context, lineup, profile.campaign().value(), profile.levels(), onChange, stack::pop);
        stack.push(
                "match-options",
                model,
                new MatchOptionsController(model),
                new OptionsController(model),
                new PreviewController(model));
    }

    @Override
    public void play(SeatsViewModel lobby, MatchPlay play, LocalSeats seats) {
        returnTo(lobby);
        var model =
                new MatchViewModel(context, play, seats, profile.matches()::save, new MatchRoutes(lobby, play, seats));
        stack.push(
                "match",
                model,
                new MatchController(model),
                new RoundCardController(model),
                new PauseController(model),
                new TwistCardController(model));
    }

    @Override
    public void returnTo(SeatsViewModel lobby) {
        stack.popTo(lobby);
    }

    private JoinViewModel openJoin(Consumer<Guest> onLeft) {
        var model = new JoinViewModel(context, profile.awards(), profile.seats(), onLeft, this);
        stack.push("join", model, new JoinController(model));
        return model;
    }

    /** The routes of one match and of its result. */
    private final class MatchRoutes implements MatchViewModel.Routes, MatchResultViewModel.Routes {
        private final SeatsViewModel lobby;
        private final MatchPlay play;
        private final LocalSeats seats;

        MatchRoutes(SeatsViewModel lobby, MatchPlay play, LocalSeats seats) {
            this.lobby = lobby;
            this.play = play;
            this.seats = seats;
        }

        @Override
        public void nextRound() {
            play(lobby, play, seats);
        }

        @Override
        public void finish() {
            Match match = play.match();
            match.champion()
                    .ifPresent(
                            seat -> tally.merge(context.words().phrases().snake(match.setup(), seat), 1, Integer::sum));
            returnTo(lobby);
            var model = new MatchResultViewModel(
                    context, match, tally, lobby.rematch().isPresent(), this);
            stack.push("match-result", model, new MatchResultController(model));
        }

        @Override
        public void rematch() {
            lobby.rematch().ifPresent(Runnable::run);
        }

        @Override
        public void settings() {
            onSettings.run();
        }

        @Override
        public void watch(List<Replay> rounds) {
            viewer.watch(rounds);
        }

        @Override
        public void lobby() {
            if (!play.match().isOver()) {
                lobby.leaveMatch();
            }
            returnTo(lobby);
        }
    }
}
