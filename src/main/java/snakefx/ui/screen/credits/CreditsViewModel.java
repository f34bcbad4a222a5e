package snakefx.ui.screen.credits;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.TreeMap;
import java.util.stream.Collectors;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.text.Words;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The credits, which also say where the player's files are. */
public final class CreditsViewModel extends ViewModel {
    private final Path dataFolder;

    public CreditsViewModel(ScreenContext context, Path dataFolder) {
        super(context);
        this.dataFolder = dataFolder;
    }

    /** Returns a line for each licence, which names what is shipped under it. */
    static List<String> licences() {
        ResourceBundle shipped = ResourceBundle.getBundle("snakefx.licences");
        Map<String, String> byLicence = shipped.keySet().stream()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .collect(Collectors.groupingBy(
                        shipped::getString,
                        () -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER),
                        Collectors.joining(", ")));
        return byLicence.entrySet().stream()
                .map(entry -> entry.getValue() + " · " + entry.getKey())
                .toList();
    }

    String dataFolder() {
        return Words.printable(dataFolder.toAbsolutePath().toString());
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.back", ScreenCommand.BACK);
    }
}
