package snakefx.ui.screen.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.look.Skin;
import snakefx.content.twist.Twists;
import snakefx.input.Command;
import snakefx.input.Device;
import snakefx.input.ScreenCommand;
import snakefx.player.Lineup;
import snakefx.ui.screen.ViewModelTest;

class LobbyViewModelTest extends ViewModelTest {
    private static final Command W = Device.FIRST_KEYS.gives(ScreenCommand.UP);
    private static final Command D = Device.FIRST_KEYS.gives(ScreenCommand.RIGHT);
    private static final Command ARROW = Device.SECOND_KEYS.gives(ScreenCommand.RIGHT);

    @Test
    void aKeyTakesASeatAndThenChangesItsOwnSnakeToOneThatNobodyWears() {
        LobbyViewModel model = lobby();
        give(model, W, ARROW);
        List<Skin> before = skins(model);

        give(model, D);

        assertThat(seats(model)).extracting(SeatView::detail).containsExactly("WASD", "Arrows");
        assertThat(skins(model).get(0)).isNotIn(before);
        assertThat(skins(model).get(1)).isEqualTo(before.get(1));
    }

    @Test
    void aSeatCanBeNamedAndLeftAndABotsLevelChanged() {
        LobbyViewModel model = lobby();
        give(model, W, ScreenCommand.ADD_BOT, ARROW);

        model.choose(0);
        model.name().set(" Ada ");
        give(model, ScreenCommand.CONFIRM);
        model.choose(1);
        model.focus().set(2);
        give(model, ScreenCommand.DELETE);

        assertThat(seats(model)).extracting(SeatView::name).containsExactly("Ada", "Noodle");
    }

    @Test
    void aMatchThatCannotBePlayedSaysWhy() {
        profile.settings()
                .change(old -> old.withLineup(Lineup.EMPTY.withOptions(
                        Setup.of(Mode.CLASSIC).withTwists(Set.of(Twists.byId("peaceful"))), 3)));
        LobbyViewModel model = lobby();

        give(model, W, ScreenCommand.PLAY, ScreenCommand.ADD_BOT, ScreenCommand.PLAY);

        assertThat(messages)
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("A match needs two players"),
                        second -> assertThat(second).contains("peaceful is for one player"));
        assertThat(routed).noneMatch(call -> call.get(0).equals("play"));
    }

    @Test
    void aGuestJoinsAnOpenGameAndIsToldWhenItCloses() {
        LobbyViewModel host = lobby();
        var guest = new JoinViewModel(
                context, profile.awards(), profile.seats(), left -> {}, routes(SeatsViewModel.Routes.class));
        give(host, W);
        assertThat(host.invitation().getValue()).isEmpty();

        host.openOrClose();
        assertThat(host.openLabel().getValue()).isEqualTo("Opening…");
        settle();
        guest.offer("Come and play: " + host.invitation().getValue());
        guest.name().set("Bo");
        give(guest, ScreenCommand.CONFIRM);
        serveUntil(() -> guest.isSeated().getValue(), host, guest);
        assertThat(seats(host)).extracting(SeatView::name).containsExactly("Player 1", "Bo");
        assertThat(seats(guest)).extracting(SeatView::detail).containsExactly("At the host", "You");

        host.start();
        serveUntil(
                () -> routed.stream().anyMatch(call -> call.subList(0, 2).equals(List.of("play", guest))), host, guest);
        assertThat(profile.settings().value().lineup().taken()).hasSize(1);

        host.openOrClose();
        serveUntil(() -> !guest.isSeated().getValue(), host, guest);
        assertThat(guest.status().getValue()).startsWith("The connection to the host at 127.0.0.1:");
        assertThat(seats(host)).hasSize(1);
    }

    @Test
    void aGuestKeepsItsTokenThroughARestart() {
        LobbyViewModel host = lobby();
        host.openOrClose();
        settle();

        for (String name : List.of("Bo", "Another name")) {
            var guest = new JoinViewModel(
                    context, profile.awards(), profile.seats(), left -> {}, routes(SeatsViewModel.Routes.class));
            guest.offer(host.invitation().getValue());
            guest.name().set(name);
            guest.join();
            serveUntil(() -> guest.isSeated().getValue(), host, guest);
            guest.networkTimer.stop();
            restart();
        }

        assertThat(seats(host)).extracting(SeatView::name).containsExactly("Bo");
        host.close();
    }

    @Test
    void textThatIsNoInvitationContactsNobody() {
        var guest = new JoinViewModel(
                context, profile.awards(), profile.seats(), left -> {}, routes(SeatsViewModel.Routes.class));
        guest.invitation().set("K7QM-2X9D");

        give(guest, ScreenCommand.CONFIRM);

        assertThat(guest.status().getValue()).startsWith("That is no invitation.");
    }

    private LobbyViewModel lobby() {
        var model = new LobbyViewModel(
                context,
                profile.awards(),
                () -> List.of(InetAddress.getLoopbackAddress()),
                routes(SeatsViewModel.Routes.class));
        settle();
        return model;
    }

    private static void serveUntil(BooleanSupplier isDone, SeatsViewModel... models) {
        for (int tries = 0; !isDone.getAsBoolean(); tries++) {
            assertThat(tries).isLessThan(10_000);
            Stream.of(models).forEach(SeatsViewModel::serveNetwork);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
        }
    }

    private static List<SeatView> seats(SeatsViewModel model) {
        return IntStream.range(0, Lineup.SEATS)
                .boxed()
                .flatMap(seat -> model.seat(seat).getValue().stream())
                .toList();
    }

    private static List<Skin> skins(SeatsViewModel model) {
        return seats(model).stream().map(SeatView::skin).toList();
    }
}
