package snakefx.terminal;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import snakefx.common.Choices;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.ScoreBook;
import snakefx.player.Standing;
import snakefx.profile.Profile;
import snakefx.replay.Challenge;
import snakefx.text.ScoreLines;
import snakefx.text.Words;

/** The menu of modes and twists, with the high scores of the chosen options. */
final class MenuScreen extends TerminalScreen {

    private final TerminalScreen previous;
    private final Profile profile;
    private final Words words;

    /** The options that the menu opened with. Their board, speed and apples hold whenever their mode is chosen. */
    private final Setup original;

    private Setup chosen;
    private int cursor = MenuPage.ON_MODE;
    private int columns = 1;

    /** Why the last key could not toggle a twist. */
    private Optional<String> refusal = Optional.empty();

    MenuScreen(TerminalScreen previous, Setup setup, Profile profile, Words words) {
        this.previous = previous;
        this.profile = profile;
        this.words = words;
        original = setup.withoutChosenSeed();
        chosen = original;
    }

    @Override
    void addCommands(CommandTable table, long now) {
        onDirection(table, this::move);
        if (cursor != MenuPage.ON_MODE) {
            table.on(ScreenCommand.TOGGLE, () -> toggle(Twists.ALL.get(cursor)));
        }
        table.on(ScreenCommand.CONFIRM, this::play);
        table.on(List.of(ScreenCommand.BACK, ScreenCommand.MENU), command -> goTo(previous));
    }

    @Override
    void advance(Size terminal, long now) {
        columns = layOut().columns(terminal);
    }

    @Override
    List<AttributedString> page(Size terminal) {
        return layOut().lines(terminal);
    }

    @Override
    void leave() {
        previous.leave();
    }

    private void move(Direction direction) {
        refusal = Optional.empty();
        int last = Twists.ALL.size() - 1;
        if (cursor != MenuPage.ON_MODE) {
            cursor = switch (direction) {
                case UP -> Math.max(MenuPage.ON_MODE, cursor - columns);
                case DOWN -> cursor / columns == last / columns ? cursor : Math.min(last, cursor + columns);
                case LEFT -> Math.max(0, cursor - 1);
                case RIGHT -> Math.min(last, cursor + 1);
            };
        } else if (direction == Direction.DOWN) {
            cursor = 0;
        } else if (direction != Direction.UP) {
            stepMode(direction == Direction.LEFT ? -1 : 1);
        }
    }

    private void stepMode(int by) {
        Mode mode = Choices.step(List.of(Mode.values()), chosen.mode(), by);
        try {
            chosen = (mode == original.mode() ? original : Setup.of(mode)).withTwists(chosen.twists());
        } catch (IllegalArgumentException levelConflict) {
            // A twist that the level's items need conflicts with a chosen one.
            chosen = original;
        }
    }

    private void toggle(TwistType twist) {
        var twists = new HashSet<>(chosen.twists());
        if (!twists.remove(twist)) {
            twists.add(twist);
        }
        try {
            chosen = chosen.withTwists(twists);
            refusal = Optional.of(words.get("terminal.menu.needed"))
                    .filter(text -> !chosen.twists().equals(twists));
        } catch (IllegalArgumentException conflict) {
            refusal = Optional.of(words.refusal("new-game.refused", conflict));
        }
    }

    private void play() {
        previous.leave();
        profile.settings().change(old -> old.withLastGame(chosen));
        goTo(start(Challenge.of(chosen), profile, words));
    }

    private MenuPage layOut() {
        boolean onMode = cursor == MenuPage.ON_MODE;
        return new MenuPage(
                words.format("terminal.menu.mode", words.get("mode", chosen.mode())),
                Twists.ALL.stream()
                        .map(twist -> (chosen.twists().contains(twist) ? "[x] " : "[ ] ") + words.get("twist", twist))
                        .toList(),
                cursor,
                refusal.orElse(
                        onMode
                                ? words.get("about", chosen.mode())
                                : words.phrases().rule(Twists.ALL.get(cursor))),
                scores(),
                words.get(onMode ? "terminal.menu.on-mode" : "terminal.menu.on-twist"));
    }

    private List<String> scores() {
        List<Standing.Row> rows =
                Standing.of(chosen.category(), profile.scores().value()).top(ScoreBook.TABLE_SIZE);
        var table = new ScoreLines(words);
        var lines = new ArrayList<String>();
        lines.add(Words.printable(words.phrases().plain(chosen.category())));
        lines.add(rows.isEmpty() ? words.get("scores.none") : table.heading());
        rows.forEach(row -> lines.add(table.row(row, ZoneId.systemDefault())));
        return lines;
    }
}
