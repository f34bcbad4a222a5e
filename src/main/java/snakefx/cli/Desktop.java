package snakefx.cli;

import snakefx.mode.Setup;
import snakefx.storage.DataFolder;

/** The window, as the commands see it. Each call returns when the window has closed. */
public interface Desktop {
    void home(DataFolder folder) throws Failure;

    void play(DataFolder folder, Setup setup) throws Failure;
}
