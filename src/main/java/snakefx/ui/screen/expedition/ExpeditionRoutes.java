package snakefx.ui.screen.expedition;

import java.util.List;
import java.util.Optional;
import snakefx.content.expedition.Choice;
import snakefx.content.expedition.Departure;
import snakefx.player.ExpeditionScore;
import snakefx.profile.ExpeditionPlay;
import snakefx.replay.Replay;

/** The screens that those of an expedition lead to. */
public interface ExpeditionRoutes {
    /** Opens the start screen, on the species and the rank of a run if one is given. */
    void camp(Optional<Departure> last);

    void begin(Departure departure);

    /** Begins a run whose first cards the player has answered already. */
    void begin(Departure departure, Choice first);

    void resume();

    /** Opens whatever comes next in a run: an offer, a room or its result. */
    void goOn(ExpeditionPlay play);

    void watch(ExpeditionScore run);

    void watch(List<Replay> rooms);
}
