package snakefx.ui.screen.lobby;

import java.io.IOException;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.net.Host;
import snakefx.net.Invitation;
import snakefx.net.Lobby;
import snakefx.net.socket.Endpoint;
import snakefx.player.Lineup;
import snakefx.session.MatchSession;

/** Opens this computer's lobby to guests, and starts its matches with or without them. */
final class Hosting {
    private final Lobby lobby;
    private final LongSupplier nanos;
    private final ObjectProperty<Optional<Host>> host = new SimpleObjectProperty<>(Optional.empty());

    Hosting(Lobby lobby, LongSupplier nanos) {
        this.lobby = lobby;
        this.nanos = nanos;
    }

    ObservableValue<Optional<Invitation>> invitation() {
        return host.map(open -> open.map(Host::invitation));
    }

    boolean isOpen() {
        return host.get().isPresent();
    }

    /** Opens the game to guests, or throws if the port or the address cannot be used. */
    void open(Endpoint endpoint, int port) throws IOException {
        host.set(Optional.of(Host.open(endpoint, port, lobby, nanos)));
    }

    void closeToGuests() {
        host.get().ifPresent(Host::close);
        host.set(Optional.empty());
        lobby.change(Lineup::withoutGuests);
    }

    void serveGuests() {
        host.get().ifPresent(Host::advance);
    }

    /** Starts a match, or throws an {@link IllegalArgumentException} with the cause. */
    MatchSession start() {
        return host.get()
                .map(Host::start)
                .orElseGet(() -> MatchSession.local(lobby.lineup().setup()));
    }

    void endMatch() {
        host.get().ifPresent(Host::endMatch);
    }
}
