package snakefx.ui.audio;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.content.Maze;
import snakefx.content.level.Catalogue;
import snakefx.engine.state.EventType;

/** A sound effect. The build makes the file {@code sounds/<id>.wav} for each. */
public record Sound(String id) implements Identified {
    public static final Sound TURN = new Sound("turn");
    public static final Sound DEATH = new Sound("death");
    public static final Sound WIN = new Sound("win");
    public static final Sound BEST = new Sound("best");
    public static final Sound MENU = new Sound("menu");
    public static final Sound UNLOCK = new Sound("unlock");

    public static final Sound BUMP = new Sound("bump");
    public static final Sound UNDO = new Sound("undo");

    private static final int EATING_NOTES = 8;

    public static List<Sound> all() {
        return Stream.of(
                        IntStream.range(0, EATING_NOTES).mapToObj(Sound::eating),
                        IntStream.range(0, EATING_NOTES).mapToObj(Sound::catching),
                        IntStream.rangeClosed(1, Maze.MAX_STARS).mapToObj(Sound::star),
                        Stream.of(TURN, DEATH, WIN, BEST, MENU, UNLOCK, BUMP, UNDO),
                        Catalogue.TWISTS.stream()
                                .flatMap(twist -> twist.events().stream())
                                .map(Sound::of))
                .flatMap(sounds -> sounds)
                .distinct()
                .toList();
    }

    public static Sound of(EventType event) {
        return new Sound(event.force() == EventType.Force.SIGN ? "perk-fired" : event.id());
    }

    /** Returns the sound of eating, which is one note higher for each apple that was eaten shortly before. */
    public static Sound eating(int streak) {
        return new Sound("eat-" + Math.min(streak + 1, EATING_NOTES));
    }

    /** Returns the sound of a catch, which rises in the same way. */
    public static Sound catching(int streak) {
        return new Sound("catch-" + Math.min(streak + 1, EATING_NOTES));
    }

    /** Returns the sound of the first, second or third star, each higher than the one before. */
    public static Sound star(int number) {
        return new Sound("star-" + number);
    }
}
