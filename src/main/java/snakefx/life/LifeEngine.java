package snakefx.life;

import snakefx.common.Identified;

/** A way to run a pattern. */
public enum LifeEngine implements Identified {
    AUTO("auto"),
    TILES("tiles"),
    HASH("hash");

    private final String id;

    LifeEngine(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns a universe that holds the pattern, or throws a {@link RefusalException} if this engine cannot run it. */
    public Universe start(Pattern pattern) {
        return switch (this) {
            case AUTO -> pattern.rule().world().isUnbounded() ? new AutoUniverse(pattern) : new TileUniverse(pattern);
            case TILES -> new TileUniverse(pattern);
            case HASH -> new HashUniverse(pattern);
        };
    }
}
