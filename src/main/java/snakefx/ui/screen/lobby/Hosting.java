package snakefx.ui.screen.lobby;

import java.io.IOException;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.net.Host;
import snakefx.net.Invitation;
import snakefx.net.socket.Endpoint;
import snakefx.player.Lineup;
import snakefx.session.MatchSession;

/** The line-up of this computer's lobby. While the game is open to guests, the host holds that line-up. */
final class Hosting {
    private final ObjectProperty<Lineup> lineup;
    private final LongSupplier nanos;
    private final ObjectProperty<Optional<Host>> host = new SimpleObjectProperty<>(Optional.empty());

    Hosting(ObjectProperty<Lineup> lineup, LongSupplier nanos) {
        this.lineup = lineup;
        this.nanos = nanos;
    }

    ObservableValue<Optional<Invitation>> invitation() {
        return host.map(open -> open.map(Host::invitation));
    }

    boolean isOpen() {
        return host.get().isPresent();
    }

    void change(UnaryOperator<Lineup> change) {
        lineup.set(change.apply(lineup.get()));
        host.get().ifPresent(open -> open.setLineup(lineup.get()));
    }

    /** Opens the game to guests, or throws if the port or the address cannot be used. */
    void open(Endpoint endpoint, int port) throws IOException {
        host.set(Optional.of(Host.open(endpoint, port, lineup.get(), nanos)));
    }

    void closeToGuests() {
        host.get().ifPresent(Host::close);
        host.set(Optional.empty());
        change(Lineup::withoutGuests);
    }

    void serveGuests() {
        host.get().ifPresent(open -> {
            open.advance();
            lineup.set(open.lineup());
        });
    }

    /** Starts a match, or throws an {@link IllegalArgumentException} with the cause. */
    MatchSession start() {
        return host.get()
                .map(Host::start)
                .orElseGet(() -> MatchSession.local(lineup.get().setup()));
    }

    void endMatch() {
        host.get().ifPresent(Host::endMatch);
    }
}
