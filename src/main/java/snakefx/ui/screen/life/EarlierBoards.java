package snakefx.ui.screen.life;

import java.math.BigInteger;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.life.Cells;
import snakefx.life.LiveCells;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.profile.Drafts;
import snakefx.text.Words;
import snakefx.ui.screen.base.BackgroundTasks;

/** The boards that were replaced, as their dialog shows them. */
final class EarlierBoards {
    private static final BigInteger MOST_CELLS_DRAWN = BigInteger.valueOf(20_000);
    private static final long FARTHEST_DRAWN = 1_000_000;

    /** One board. Its picture has no cells if there are too many to draw, or if they lie too far apart. */
    record Card(Drafts.Kept<PatternEditor.State> board, LiveCells picture, String label) {}

    private final LifeWorker worker;
    private final BackgroundTasks tasks;
    private final Words words;
    private final Clock clock;
    private final ObjectProperty<List<Card>> cards = new SimpleObjectProperty<>(List.of());

    EarlierBoards(LifeWorker worker, BackgroundTasks tasks, Words words, Clock clock) {
        this.worker = worker;
        this.tasks = tasks;
        this.words = words;
        this.clock = clock;
    }

    ObservableValue<List<Card>> cards() {
        return cards;
    }

    void load(Runnable then) {
        tasks.run(worker.earlierBoards()::get, found -> {
            cards.set(found.stream().map(this::cardOf).toList());
            then.run();
        });
    }

    private Card cardOf(Drafts.Kept<PatternEditor.State> kept) {
        Pattern board = kept.value().board();
        // A drawing is easier to know again by its start than by what became of it.
        LiveCells picture = Stream.of(kept.value().start().cells(), board.cells())
                .filter(cells -> !cells.isEmpty()
                        && cells.isWithin(FARTHEST_DRAWN)
                        && cells.population().compareTo(MOST_CELLS_DRAWN) <= 0)
                .findFirst()
                .orElse(Cells.NONE);
        return new Card(
                kept,
                picture,
                words.format(
                        "life.earlier.card",
                        words.phrases().date(kept.date(), clock),
                        board.generation(),
                        board.cells().population()));
    }
}
