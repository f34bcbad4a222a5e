package snakefx.content;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.content.level.Level;
import snakefx.content.level.LevelKeys;
import snakefx.content.twist.Gentle;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;

/** What a player chooses for a game, apart from its level and its seed. */
public record Options(Mode mode, Size size, int speed, int apples, Set<TwistType> twists) {
    public Options {
        twists = TwistType.setOf(twists);
    }

    public static Options of(Mode mode) {
        return new Options(mode, mode.size(), mode.speed(), mode.apples(), Set.of());
    }

    /** Returns the mode's defaults, overridden by the level's keys. */
    static Options of(Mode mode, Level level) {
        LevelKeys keys = level.keys();
        return new Options(
                        mode,
                        level.size(),
                        keys.speed().orElse(mode.speed()),
                        keys.apples().orElse(mode.apples()),
                        keys.twists())
                .with(level.markedTwists());
    }

    /** Returns whether the game is played at the gentle speed. */
    public boolean isGentle() {
        return twists.contains(Gentle.TYPE);
    }

    Options withoutGentleSpeed() {
        return new Options(
                mode,
                size,
                speed,
                apples,
                twists.stream().filter(twist -> !twist.equals(Gentle.TYPE)).collect(Collectors.toSet()));
    }

    Options with(List<TwistType> further) {
        return new Options(
                mode,
                size,
                speed,
                apples,
                Stream.concat(twists.stream(), further.stream()).collect(Collectors.toSet()));
    }
}
