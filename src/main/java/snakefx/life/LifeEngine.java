package snakefx.life;

import snakefx.common.IdentifiedEnum;

/** A way to run a pattern. */
public enum LifeEngine implements IdentifiedEnum {
    AUTO,
    TILES,
    HASH;

    /** Returns a universe that holds the pattern, or throws a {@link RefusalException} if this engine cannot run it. */
    public Universe start(Pattern pattern) {
        return switch (this) {
            case AUTO -> pattern.rule().world().isUnbounded() ? new AutoUniverse(pattern) : new TileUniverse(pattern);
            case TILES -> new TileUniverse(pattern);
            case HASH -> new HashUniverse(pattern);
        };
    }
}
