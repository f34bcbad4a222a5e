package snakefx.content.level;

/** Tells levels apart by a hash of their content. The name is only for show: a renamed level keeps its scores. */
public record LevelId(String hash, String name) {
    @Override
    public boolean equals(Object other) {
        return other instanceof LevelId id && hash.equals(id.hash);
    }

    @Override
    public int hashCode() {
        return hash.hashCode();
    }
}
