package snakefx.ui.screen.campaign;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.CubicCurveTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import snakefx.content.Maze;
import snakefx.content.goal.BeatBoss;
import snakefx.content.look.Skin;
import snakefx.ui.board.Picture;
import snakefx.ui.board.SnakePicture;
import snakefx.ui.control.Labels;
import snakefx.ui.control.ProgressMarks;

/**
 * One chapter of a pack: a main path and its side paths, with a stop for each maze, and the player's snake on the
 * selected one.
 */
public final class WorldMap extends Region {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");
    private static final PseudoClass SIDE = PseudoClass.getPseudoClass("side");
    private static final PseudoClass WON = PseudoClass.getPseudoClass("won");

    /** How far a curve keeps its direction past a stop, as a part of the distance between that stop's neighbours. */
    private static final double BEND = 0.2;

    private final Path side = path("side-path");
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
        getChildren().setAll(List.of(side, edge, path));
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
        List<PathElement> line = mainPath();
        side.getElements()
                .setAll(stops.keySet().stream()
                        .filter(maze -> !maze.isMain())
                        .flatMap(maze -> maze.previous().filter(stops::containsKey).stream()
                                .flatMap(fork -> {
                                    Point2D from = pixelsOf(fork);
                                    Point2D to = pixelsOf(maze);
                                    return Stream.of(
                                            new MoveTo(from.getX(), from.getY()), new LineTo(to.getX(), to.getY()));
                                }))
                        .toList());
        edge.getElements().setAll(line);
        path.getElements().setAll(line);
        snake.autosize();
        stops.forEach((maze, node) -> {
            node.autosize();
            Point2D centre = pixelsOf(maze);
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

    /** The path comes in from the left, and passes each stop in the direction from the one before to the one after. */
    private List<PathElement> mainPath() {
        var points = new ArrayList<>(
                stops.keySet().stream().filter(Maze::isMain).map(this::pixelsOf).toList());
        if (points.isEmpty()) {
            return List.of();
        }
        points.add(0, new Point2D(-getWidth() / 4, points.get(0).getY()));
        var line = new ArrayList<PathElement>(List.of(
                new MoveTo(-getWidth(), points.get(0).getY()),
                new LineTo(points.get(0).getX(), points.get(0).getY())));
        for (int i = 1; i < points.size(); i++) {
            Point2D from = points.get(i - 1);
            Point2D to = points.get(i);
            Point2D out = from.add(to.subtract(points.get(Math.max(0, i - 2))).multiply(BEND));
            Point2D in = to.subtract(points.get(Math.min(points.size() - 1, i + 1))
                    .subtract(from)
                    .multiply(BEND));
            line.add(new CubicCurveTo(out.getX(), out.getY(), in.getX(), in.getY(), to.getX(), to.getY()));
        }
        return line;
    }

    private Point2D pixelsOf(Maze maze) {
        Point2D place = MapPath.placeOf(maze);
        return new Point2D(place.getX() * getWidth(), place.getY() * getHeight());
    }

    private static Region node(CampaignViewModel.Stop stop, Consumer<Maze> onClick) {
        var stars = new ProgressMarks();
        stars.getStyleClass().add("stars");
        stars.show(stop.stars(), stop.status());
        stars.setVisible(stop.stars() > 0);
        Label disc = Labels.styled(Integer.toString(stop.maze().number()), "number");
        if (stop.maze().level().objective() instanceof BeatBoss boss) {
            disc.setGraphic(new Picture(boss.icon()));
            disc.getStyleClass().add("boss");
        }
        var node = new VBox(disc, stop.isOpen() ? stars : new Picture("icons/lock"));
        node.getStyleClass().addAll("stop", "clearing");
        node.setAccessibleText(stop.name() + ", " + stop.status());
        node.pseudoClassStateChanged(SIDE, !stop.maze().isMain());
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
