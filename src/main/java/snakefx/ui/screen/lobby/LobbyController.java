package snakefx.ui.screen.lobby;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import snakefx.content.match.MatchKind;
import snakefx.player.Lineup;
import snakefx.ui.board.Picture;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;

/** Binds {@code lobby.fxml}. */
public final class LobbyController {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final LobbyViewModel model;

    @FXML
    private Node page;

    @FXML
    private Label summary;

    @FXML
    private Pane seats;

    @FXML
    private Pane kinds;

    @FXML
    private Label rule;

    @FXML
    private Button options;

    @FXML
    private Button start;

    @FXML
    private Chooser address;

    @FXML
    private Label invitation;

    @FXML
    private Button open;

    @FXML
    private Button join;

    @FXML
    private Node naming;

    @FXML
    private TextField name;

    @FXML
    private HintBar hints;

    public LobbyController(LobbyViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        summary.textProperty().bind(model.summary());
        List<SeatCard> cards =
                IntStream.range(0, Lineup.SEATS).mapToObj(this::seatCard).toList();
        SeatCard.layOut(cards, seats);
        kinds.getChildren()
                .setAll(Stream.of(MatchKind.values()).map(this::kindCard).toList());
        kinds.accessibleTextProperty().bind(model.kind().map(model::nameOf));
        rule.textProperty().bind(model.rule());
        options.setOnAction(press -> model.moreOptions());
        start.setOnAction(press -> model.start());
        address.bind(model.address(), model::stepAddress);
        invitation.textProperty().bind(model.invitation().map(text -> text.replace("/", "/\n")));
        address.visibleProperty().bind(invitation.textProperty().isEmpty());
        open.textProperty().bind(model.openLabel());
        open.setOnAction(press -> model.openOrClose());
        join.textProperty().bind(model.joinLabel());
        join.setOnAction(press -> model.joinOrCopy());
        name.textProperty().bindBidirectional(model.name());
        hints.bind(model.hints());
        bindFocus(Stream.<Node>concat(cards.stream(), Stream.of(kinds, options, start, address, open, join))
                .toList());
    }

    /** Binds the focus both ways. The nodes are in the order of the fields. */
    private void bindFocus(List<Node> stops) {
        stops.forEach(stop -> Focus.onGained(stop, () -> model.focus().set(stops.indexOf(stop))));
        Runnable restore = () -> Focus.request(stops.get(model.focus().get()));
        model.focus().subscribe((before, after) -> restore.run());
        model.isRenaming().subscribe(isRenaming -> {
            naming.setVisible(isRenaming);
            page.setMouseTransparent(isRenaming);
            stops.forEach(stop -> stop.setFocusTraversable(!isRenaming));
            if (isRenaming) {
                name.requestFocus();
                name.selectAll();
            } else {
                restore.run();
            }
        });
    }

    private SeatCard seatCard(int seat) {
        var card = new SeatCard(model.seat(seat), model.freeSeat(seat));
        card.setOnAction(press -> model.choose(seat));
        card.setOnClear(() -> model.clear(seat));
        return card;
    }

    private Node kindCard(MatchKind kind) {
        var card = new VBox(new Picture(kind.icon()), Labels.styled(model.nameOf(kind), "name"));
        card.getStyleClass().add("card");
        HBox.setHgrow(card, Priority.ALWAYS);
        card.setOnMousePressed(press -> model.setKind(kind));
        model.kind().subscribe(chosen -> card.pseudoClassStateChanged(SELECTED, chosen == kind));
        return card;
    }
}
