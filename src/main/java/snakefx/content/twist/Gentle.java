package snakefx.content.twist;

import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistType;

/** The game goes by more slowly, and its clock too. So the same keys at the same steps give the same game. */
public final class Gentle implements Twist {
    /** How long a step takes, in hundredths of its usual time. */
    public static final TwistNumber PACE = new TwistNumber("pace", 135);

    public static final TwistType TYPE = new TwistType("gentle", 99, (context, spec) -> new Gentle(spec.get(PACE)));

    private final int pace;

    private Gentle(int pace) {
        this.pace = pace;
    }

    @Override
    public int pace(int millis) {
        return (millis * pace + 50) / 100;
    }
}
