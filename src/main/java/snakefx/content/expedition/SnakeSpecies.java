package snakefx.content.expedition;

import java.util.List;
import snakefx.common.IdentifiedEnum;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.content.twist.Coil;
import snakefx.content.twist.Dash;
import snakefx.content.twist.LengthLimit;
import snakefx.content.twist.Shed;
import snakefx.engine.twist.Adjustment;
import snakefx.engine.twist.TwistType;

/** The kind of snake that sets out. Each but the first has a perk and a drawback. */
public enum SnakeSpecies implements IdentifiedEnum {
    GRASS_SNAKE(0),
    PYTHON(2),
    VIPER(3),
    RACER(5);

    private final int bossesToOpen;

    SnakeSpecies(int bossesToOpen) {
        this.bossesToOpen = bossesToOpen;
    }

    /** Returns how many bosses must have been beaten in one run before the species can be chosen. */
    public int bossesToOpen() {
        return bossesToOpen;
    }

    /** Returns the species that is open from the start. */
    public static SnakeSpecies first() {
        return GRASS_SNAKE;
    }

    public List<Perk> perks() {
        return switch (this) {
            case GRASS_SNAKE -> List.of();
            case PYTHON -> List.of(Perks.byId("loose-coil"));
            case VIPER -> List.of(Perks.byId("spit"));
            case RACER -> List.of(Perks.byId("ram"));
        };
    }

    List<TwistType> twists() {
        return this == PYTHON ? List.of(Coil.TYPE, Shed.TYPE) : List.of(Coil.TYPE, Shed.TYPE, Dash.TYPE);
    }

    List<Adjustment> adjustments() {
        return switch (this) {
            case GRASS_SNAKE -> List.of();
            case PYTHON -> List.of(Adjustment.by(Numbers.START_LENGTH, 8));
            case VIPER -> List.of(Adjustment.by(Numbers.START_LENGTH, -3), Adjustment.to(LengthLimit.MOST, 45));
            case RACER -> List.of(Adjustment.by(Numbers.FASTER, 1));
        };
    }
}
