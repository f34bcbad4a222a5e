package snakefx.engine.grid;

/** A change of the key that a player holds to dash. */
public enum DashKey implements Input {
    PRESSED,
    RELEASED;

    public static DashKey of(boolean isDown) {
        return isDown ? PRESSED : RELEASED;
    }

    @Override
    public char letter() {
        return this == PRESSED ? '[' : ']';
    }
}
