package snakefx.ui.screen.expedition;

import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.Ware;
import snakefx.content.perk.Perk;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.ExpeditionBar;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.PerkIcon;

/** Binds {@code offer.fxml}. */
public final class OfferController {
    private static final PseudoClass IMPOSSIBLE = PseudoClass.getPseudoClass("impossible");
    private static final int HELD_COLUMNS = 2;

    private final OfferViewModel model;
    private final PerkCards perkCards;

    @FXML
    private ExpeditionBar bar;

    @FXML
    private Label title;

    @FXML
    private Node choices;

    @FXML
    private KeyGrid cards;

    @FXML
    private KeyGrid actions;

    @FXML
    private Node heldPanel;

    @FXML
    private Label heldTitle;

    @FXML
    private KeyGrid held;

    @FXML
    private HintBar hints;

    public OfferController(OfferViewModel model) {
        this.model = model;
        perkCards = new PerkCards(model.words());
    }

    @FXML
    void initialize() {
        title.setText(model.title());
        hints.bind(model.hints());
        heldTitle.textProperty().bind(model.heldTitle());
        model.run.subscribe(this::show);
        heldPanel.visibleProperty().bind(model.showsHeld);
        choices.visibleProperty().bind(model.showsHeld.not());
        model.showsHeld.subscribe(any -> focusFirst());
    }

    private void show(Expedition run) {
        List<Perk> perks = run.snake().perks();
        bar.show(run, model.room(), model.look().getValue().skin(0), model.words());
        bar.showStatus(model.status(), 0);
        List<Button> offered =
                model.cards().stream().map(card -> card(card, run)).toList();
        cards.fill(Math.max(1, offered.size()), offered);
        cards.setStyle("-fx-max-width: " + 19 * offered.size() + "em");
        actions.fill(
                model.actions().size(),
                model.actions().stream().map(OfferController::button).toList());
        held.fill(
                HELD_COLUMNS,
                perks.stream()
                        .map(perk -> {
                            Button card = perkCards.flat(perk);
                            card.setOnAction(press -> model.pick(perk));
                            return card;
                        })
                        .toList());
        focusFirst();
    }

    private void focusFirst() {
        (model.showsHeld.get() ? Stream.of(held) : Stream.of(cards, actions))
                .flatMap(grid -> grid.getChildren().stream())
                .findFirst()
                .ifPresent(Focus::request);
    }

    private Button card(Ware.Card card, Expedition run) {
        var demonstration = new BoardView();
        demonstration.bind(model.look(), model.demonstration(card.perk()));
        Button button = perkCards.tall(card, run.snake().perks(), demonstration);
        button.pseudoClassStateChanged(IMPOSSIBLE, !run.canTake(card));
        button.setOnAction(press -> model.take(card));
        return button;
    }

    private static Button button(OfferViewModel.Action action) {
        var button =
                new Button(action.text(), action.icon().map(PerkIcon::named).orElse(null));
        button.pseudoClassStateChanged(IMPOSSIBLE, !action.isPossible());
        button.setOnAction(press -> action.action().run());
        return button;
    }
}
