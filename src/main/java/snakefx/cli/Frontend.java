package snakefx.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import snakefx.content.expedition.Departure;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.net.Guest;
import snakefx.net.Invitation;
import snakefx.player.ExpeditionBook;
import snakefx.replay.Challenge;
import snakefx.replay.Replay;
import snakefx.storage.DataFolder;

/** The window and terminal play, as the commands see them. Each call returns when the player has quit. */
public interface Frontend {
    void home(DataFolder folder) throws Failure;

    /** Opens a game in the window. With none given it continues the unfinished run, as {@link #terminal} does. */
    void play(DataFolder folder, Optional<Challenge> challenge) throws Failure;

    void life(DataFolder folder, Optional<Pattern> pattern, Optional<Rule> rule) throws Failure;

    void terminal(DataFolder folder, Optional<Challenge> challenge) throws Failure;

    /**
     * Opens the window on a new expedition. {@code departure} may refuse, if the book has not opened what it asks for.
     */
    void expedition(DataFolder folder, Function<ExpeditionBook, Departure> departure) throws Failure;

    void watch(DataFolder folder, List<Replay> rounds) throws Failure;

    /** Joins a game in the window, which closes by itself if no seat is given. Returns its last guest. */
    Guest join(DataFolder folder, Invitation invitation, Optional<String> name) throws Failure;
}
