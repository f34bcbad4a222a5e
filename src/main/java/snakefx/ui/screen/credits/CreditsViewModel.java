package snakefx.ui.screen.credits;

import java.nio.file.Path;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.text.Words;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The credits, which also say where the player's files are. */
public final class CreditsViewModel extends ViewModel {
    private final Path dataFolder;

    public CreditsViewModel(ScreenContext context, Path dataFolder) {
        super(context);
        this.dataFolder = dataFolder;
    }

    String dataFolder() {
        return Words.printable(dataFolder.toAbsolutePath().toString());
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.back", ScreenCommand.BACK);
    }
}
