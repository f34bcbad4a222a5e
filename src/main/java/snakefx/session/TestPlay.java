package snakefx.session;

import snakefx.content.Setup;

/** Plays a level that is being edited. It enters no score. */
public final class TestPlay implements PlayFlow {
    private Run run;

    public TestPlay(Setup setup) {
        run = new Run(setup);
    }

    @Override
    public Run run() {
        return run;
    }

    @Override
    public void restart() {
        run = new Run(run.setup());
    }
}
