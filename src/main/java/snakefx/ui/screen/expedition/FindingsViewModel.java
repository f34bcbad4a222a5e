package snakefx.ui.screen.expedition;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.expedition.Feat;
import snakefx.content.expedition.World;
import snakefx.content.look.Theme;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.engine.twist.TwistType;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.ExpeditionBook;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/**
 * The collection's page of the perks and the creatures, each with its rule and its demonstration once it has been met.
 */
public final class FindingsViewModel extends ViewModel {
    /** A perk or a creature as the player stands with it. */
    record Finding(TwistType twist, Optional<Perk> perk, boolean isMet, String name, String about) {}

    final ObjectProperty<Finding> selected = new SimpleObjectProperty<>();
    private final ExpeditionBook book;
    private final ObservableValue<BoardLook> look = lookIn(Theme.FROST);
    private final Demonstrations demonstrations = new Demonstrations(look);

    public FindingsViewModel(ScreenContext context, ExpeditionBook book) {
        super(context);
        this.book = book;
        selected.set(perks().get(0));
        selected.subscribe(finding -> {
            demonstrations.show(finding.isMet() ? List.of(finding.twist()) : List.of(), now());
            requestFrame();
        });
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    List<Finding> perks() {
        return Perks.ALL.stream()
                .map(perk -> finding(perk.twist(), Optional.of(perk)))
                .toList();
    }

    List<Finding> creatures() {
        return Stream.of(World.values())
                .flatMap(world -> world.inhabitants().stream())
                .map(twist -> finding(twist, Optional.empty()))
                .toList();
    }

    String total() {
        return words.format(
                "findings.total",
                perks().stream().filter(Finding::isMet).count(),
                perks().size(),
                creatures().stream().filter(Finding::isMet).count(),
                creatures().size());
    }

    /** Returns the demonstration of a finding that is selected and has been met. */
    ObservableValue<BoardFrame> demonstration(Finding finding) {
        return demonstrations.frameOf(finding.twist());
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.ARROWS);
        table.hint("hint.back", ScreenCommand.BACK);
    }

    @Override
    protected boolean onFrame(long now) {
        return demonstrations.advance(now);
    }

    private Finding finding(TwistType twist, Optional<Perk> perk) {
        Optional<Feat> toDo = perk.flatMap(Feat::of).filter(feat -> book.progress(feat) < feat.target());
        boolean isMet = toDo.isEmpty() && settings().getValue().twistsMet().contains(twist.id());
        String about = toDo.map(
                        feat -> words.format("findings.locked", words.format(feat.words()), book.progress(feat)))
                .orElse(isMet ? words.get("rule", twist) : words.get("findings.unmet"));
        return new Finding(
                twist,
                perk,
                isMet,
                words.get("twist", twist)
                        + perk.map(it -> " · " + words.get("family", it.family()))
                                .orElse(""),
                about);
    }
}
