package snakefx.ui.control;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import snakefx.content.Room;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.World;
import snakefx.content.look.Skin;
import snakefx.content.perk.Perk;
import snakefx.text.Words;
import snakefx.ui.board.SnakePicture;

/** The line at the top of an expedition's screens: the snake's length, the way so far, and the perks held. */
public final class ExpeditionBar extends HBox {
    private static final PseudoClass PASSED = PseudoClass.getPseudoClass("passed");
    private static final PseudoClass HERE = PseudoClass.getPseudoClass("here");
    private static final PseudoClass CROWDED = PseudoClass.getPseudoClass("crowded");
    private static final int ROOMY_PERKS = 8;

    private final Label length = Labels.styled("", "points");
    private final Label status = Labels.styled("", "strong");
    private final Meter meter = new Meter();
    private final Map<Perk, Node> icons = new HashMap<>();
    private String roomName = "";

    public ExpeditionBar() {
        getStyleClass().addAll("hud", "expedition-bar");
    }

    /** Shows a run in one of its rooms, which is counted from 0. */
    public void show(Expedition run, int room, Skin skin, Words words) {
        roomName = words.format(Room.nameOf(room));
        showLength(run.snake().length());
        length.setAccessibleHelp(words.get("table.length"));
        length.setMinWidth(USE_PREF_SIZE);
        meter.accessibleTextProperty().bind(status.textProperty());
        HBox snake = pill(
                "snake",
                SnakePicture.of(skin),
                length,
                Labels.styled(words.get("expedition.long"), "small", "quiet", "strong"));
        snake.setMinWidth(USE_PREF_SIZE);

        var about = new VBox(status, way(run, room, words), meter);
        about.getStyleClass().add("about");
        setHgrow(about, Priority.ALWAYS);
        HBox progress = pill("progress", about);
        setHgrow(progress, Priority.ALWAYS);
        getChildren().setAll(List.of(snake, progress, perks(run, words)));
    }

    public void showLength(int cells) {
        length.setText(Integer.toString(cells));
    }

    /** Shows what is to be done, and how much of it is. */
    public void showStatus(String text, double share) {
        status.setText(roomName + " · " + text);
        meter.show(share);
    }

    public void pop(Perk perk) {
        Optional.ofNullable(icons.get(perk)).ifPresent(icon -> Animations.pop(icon, 1.5));
    }

    private static Node way(Expedition run, int here, Words words) {
        var way = new HBox();
        way.getStyleClass().add("way");
        way.setMinWidth(USE_PREF_SIZE);
        way.setAccessibleRole(AccessibleRole.TEXT);
        way.setAccessibleText(words.format("expedition.room", here + 1, Expedition.ROOMS));
        for (int room = 0; room < Expedition.ROOMS; room++) {
            var dot = new Region();
            dot.getStyleClass().add(World.hasBoss(room) ? "boss" : "room");
            dot.pseudoClassStateChanged(PASSED, room < run.cleared());
            dot.pseudoClassStateChanged(HERE, room == here);
            way.getChildren().add(dot);
        }
        return way;
    }

    private Node perks(Expedition run, Words words) {
        List<Perk> held = run.snake().perks();
        HBox perks = pill("perks");
        perks.setMinWidth(USE_PREF_SIZE);
        icons.clear();
        held.forEach(perk -> perks.getChildren().add(icons.computeIfAbsent(perk, PerkIcon::of)));
        for (int place = held.size(); place < run.places(); place++) {
            var empty = new Region();
            empty.getStyleClass().addAll("picture", "empty-place");
            perks.getChildren().add(empty);
        }
        perks.pseudoClassStateChanged(CROWDED, run.places() > ROOMY_PERKS);
        perks.setAccessibleRole(AccessibleRole.TEXT);
        perks.setAccessibleText(
                held.stream().map(perk -> words.get("twist", perk)).collect(Collectors.joining(", ")));
        return perks;
    }

    private static HBox pill(String styleClass, Node... content) {
        var pill = new HBox(content);
        pill.getStyleClass().addAll("pill", styleClass);
        return pill;
    }
}
