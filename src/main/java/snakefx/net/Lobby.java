package snakefx.net;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import snakefx.player.Lineup;

/** The one owner of a line-up, which the player and a {@link Host} both change through it. */
public final class Lobby {
    private final List<Consumer<Lineup>> listeners = new ArrayList<>();
    private Lineup lineup;

    public Lobby(Lineup lineup) {
        this.lineup = lineup;
    }

    public Lineup lineup() {
        return lineup;
    }

    public void change(UnaryOperator<Lineup> change) {
        lineup = change.apply(lineup);
        List.copyOf(listeners).forEach(listener -> listener.accept(lineup));
    }

    public void listen(Consumer<Lineup> listener) {
        listeners.add(listener);
    }

    void stopListening(Consumer<Lineup> listener) {
        listeners.remove(listener);
    }
}
