package snakefx.ui.screen.newgame;

import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.MatchBoards;
import snakefx.content.MatchSetup;
import snakefx.content.Setup;
import snakefx.content.match.MatchKind;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Campaign;
import snakefx.player.Lineup;
import snakefx.profile.LevelRepository;
import snakefx.text.Phrases;
import snakefx.ui.screen.base.ScreenContext;

/** The lobby's further options. Each change that can be played goes to the lobby at once. */
public final class MatchOptionsViewModel extends OptionsViewModel {
    private final IntegerProperty rounds;
    private final boolean isCup;
    private final Runnable onDone;

    /** Opens the screen on a line-up's options. {@code onChange} gets the new options and the rounds to win. */
    public MatchOptionsViewModel(
            ScreenContext context,
            Lineup lineup,
            Campaign campaign,
            LevelRepository levels,
            BiConsumer<Setup, Integer> onChange,
            Runnable onDone) {
        super(
                context,
                lineup.options(),
                options -> lineup.withOptions(options, lineup.roundsToWin()).setupWithEnoughPlayers(),
                MatchBoards.all(),
                campaign,
                levels);
        this.onDone = onDone;
        isCup = lineup.kind() == MatchKind.CUP;
        rounds = new SimpleIntegerProperty(lineup.roundsToWin());
        publish();
        Runnable report = () -> setup.get().ifPresent(any -> onChange.accept(choices.forOneSnake(), rounds.get()));
        setup.subscribe((before, after) -> report.run());
        rounds.subscribe((before, after) -> report.run());
    }

    String roundsName() {
        return words.get(isCup ? "cup.rounds" : "lobby.rounds");
    }

    ObservableValue<String> rounds() {
        return rounds.asString();
    }

    void stepRounds(int by) {
        rounds.set(MatchSetup.ROUNDS_TO_WIN.step(rounds.get(), by));
    }

    void done() {
        withSetup(any -> onDone.run());
    }

    @Override
    String explain(Setup game, Optional<String> rule) {
        return rule.orElse(words.get("match.rule", game.match().orElseThrow().kind()) + noteOnTheBoard(game));
    }

    @Override
    protected void addCommands(CommandTable table) {
        super.addCommands(table);
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private String noteOnTheBoard(Setup game) {
        if (isCup) {
            return " " + words.get("cup.options");
        }
        return game.size().equals(choices.forOneSnake().size())
                ? ""
                : " " + words.format("match.grown", Phrases.size(game.size()));
    }
}
