package snakefx.content.perk;

import snakefx.content.twist.Shed;
import snakefx.engine.twist.Twist;

/** Scattered scales fly back to the snake, one at a time. */
record HomingScales(PerkContext perk) implements Twist {

    static final Perk PERK = Perk.of("homing-scales", 314, Family.SCALE, HomingScales::new);

    private static final int STEPS_APART = 8;

    @Override
    public void afterStep() {
        perk.game().items().stream()
                .filter(item -> Shed.isScale(item) && perk.game().steps() % STEPS_APART == 0)
                .findFirst()
                .ifPresent(scale -> {
                    perk.context().feed(perk.snake(), scale, 1);
                    perk.fire(scale.cell());
                });
    }
}
