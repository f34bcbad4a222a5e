package snakefx.ui.screen.lobby;

import java.util.List;
import snakefx.player.Lineup;

/** The places of the lobby, after the seats, that can have the focus, in their order. */
enum Field {
    KIND,
    OPTIONS,
    START,
    ADDRESS,
    OPEN,
    JOIN;

    /** Returns the field's place among all that can have the focus. */
    int place() {
        return Lineup.SEATS + List.of(values()).indexOf(this);
    }
}
