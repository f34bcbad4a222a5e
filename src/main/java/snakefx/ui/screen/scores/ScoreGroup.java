package snakefx.ui.screen.scores;

import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.content.Category;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.content.level.LevelId;

/** The groups into which the tables of scores are sorted. */
enum ScoreGroup implements Identified {
    MODES("modes"),
    CUSTOM("custom"),
    CAMPAIGN("campaign"),
    DAILY("daily"),
    OWN_LEVELS("own-levels");

    private final String id;

    ScoreGroup(String id) {
        this.id = id;
    }

    /** A maze that is played freely, without its goal, counts as a custom game. */
    static ScoreGroup of(Category category) {
        if (category.day().isPresent()) {
            return DAILY;
        }
        if (category.level().isEmpty()) {
            return category.equals(Setup.of(category.mode()).category()) ? MODES : CUSTOM;
        }
        if (Maze.of(category).isPresent()) {
            return CAMPAIGN;
        }
        LevelId level = category.level().get();
        return Stream.of(Maze.values())
                        .map(Maze::level)
                        .filter(maze -> maze.name().equals(level.name()))
                        .anyMatch(maze ->
                                maze.id().equals(level) || maze.bare().id().equals(level))
                ? CUSTOM
                : OWN_LEVELS;
    }

    @Override
    public String id() {
        return id;
    }
}
