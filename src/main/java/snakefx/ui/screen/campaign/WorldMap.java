package snakefx.ui.screen.campaign;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.QuadCurveTo;
import snakefx.content.Maze;
import snakefx.content.look.Skin;
import snakefx.ui.board.Picture;
import snakefx.ui.board.SnakePicture;
import snakefx.ui.control.Labels;
import snakefx.ui.control.ProgressMarks;

/** One world of the campaign: a path with a stop for each maze, and the player's snake on the selected one. */
public final class WorldMap extends Region {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");
    private static final PseudoClass WON = PseudoClass.getPseudoClass("won");

    /** The radius of the path's bends, as a part of the map's height. */
    private static final double BEND = 0.14;

    private final Path edge = path("path-edge");
    private final Path path = path("path");
    private final Map<Maze, Region> stops = new LinkedHashMap<>();
    private final StackPane snake = new StackPane();
    private Optional<Maze> selected = Optional.empty();

    public WorldMap() {
        getStyleClass().add("world-map");
        snake.setMouseTransparent(true);
    }

    void show(List<CampaignViewModel.Stop> shown, Consumer<Maze> onClick) {
        stops.clear();
        shown.forEach(stop -> stops.put(stop.maze(), node(stop, onClick)));
        getChildren().setAll(List.of(edge, path));
        getChildren().addAll(stops.values());
        getChildren().add(snake);
        selected.ifPresent(this::select);
    }

    void select(Maze maze) {
        selected = Optional.of(maze);
        stops.forEach((each, node) -> node.pseudoClassStateChanged(SELECTED, each.equals(maze)));
        requestLayout();
    }

    void wear(Skin skin) {
        snake.getChildren().setAll(List.of(SnakePicture.of(skin)));
    }

    @Override
    protected void layoutChildren() {
        List<PathElement> line = roundedLine();
        edge.getElements().setAll(line);
        path.getElements().setAll(line);
        snake.autosize();
        stops.forEach((maze, node) -> {
            node.autosize();
            Point2D centre = toPixels(MapPath.placeOf(maze));
            // A stop's disc is as high as the stop is wide, and its stars hang below that.
            node.relocate(
                    snapPositionX(centre.getX() - node.getWidth() / 2),
                    snapPositionY(centre.getY() - node.getWidth() / 2));
            if (selected.equals(Optional.of(maze))) {
                snake.relocate(
                        snapPositionX(centre.getX() - 0.3 * snake.getWidth()),
                        snapPositionY(centre.getY() - 0.36 * node.getWidth() - snake.getHeight()));
            }
        });
    }

    private List<PathElement> roundedLine() {
        List<Point2D> corners = MapPath.CORNERS.stream().map(this::toPixels).toList();
        var line = new ArrayList<PathElement>(
                List.of(new MoveTo(corners.get(0).getX(), corners.get(0).getY())));
        for (int i = 1; i < corners.size() - 1; i++) {
            Point2D corner = corners.get(i);
            Point2D before =
                    corner.add(corners.get(i - 1).subtract(corner).normalize().multiply(BEND * getHeight()));
            Point2D after =
                    corner.add(corners.get(i + 1).subtract(corner).normalize().multiply(BEND * getHeight()));
            line.add(new LineTo(before.getX(), before.getY()));
            line.add(new QuadCurveTo(corner.getX(), corner.getY(), after.getX(), after.getY()));
        }
        Point2D end = corners.get(corners.size() - 1);
        line.add(new LineTo(end.getX(), end.getY()));
        return line;
    }

    private Point2D toPixels(Point2D place) {
        return new Point2D(place.getX() * getWidth(), place.getY() * getHeight());
    }

    private static Region node(CampaignViewModel.Stop stop, Consumer<Maze> onClick) {
        var stars = new ProgressMarks();
        stars.getStyleClass().add("stars");
        stars.show(stop.stars(), stop.status());
        stars.setVisible(stop.stars() > 0);
        var node = new VBox(
                Labels.styled(Integer.toString(stop.maze().number()), "number"),
                stop.isOpen() ? stars : new Picture("icons/lock"));
        node.getStyleClass().addAll("stop", "clearing");
        node.setAccessibleText(stop.name() + ", " + stop.status());
        node.pseudoClassStateChanged(LOCKED, !stop.isOpen());
        node.pseudoClassStateChanged(WON, stop.stars() > 0);
        node.setOnMouseClicked(click -> onClick.accept(stop.maze()));
        return node;
    }

    private static Path path(String styleClass) {
        var line = new Path();
        line.getStyleClass().add(styleClass);
        line.setManaged(false);
        return line;
    }
}
