package snakefx.ui.screen.scores;

import snakefx.common.IdentifiedEnum;
import snakefx.content.BuiltInLevels;
import snakefx.content.Category;
import snakefx.content.Setup;

/** The groups into which the tables of scores are sorted. */
enum ScoreGroup implements IdentifiedEnum {
    MODES,
    CUSTOM,
    CAMPAIGN,
    DAILY,
    OWN_LEVELS;

    /** A maze that is played freely, without its goal, counts as a custom game. */
    static ScoreGroup of(Category category) {
        if (category.day().isPresent()) {
            return DAILY;
        }
        if (category.level().isEmpty()) {
            return category.arena().isPresent()
                            || category.equals(
                                    Setup.of(category.options().mode()).category())
                    ? MODES
                    : CUSTOM;
        }
        if (category.kind().stop().isPresent()) {
            return CAMPAIGN;
        }
        return category.level().flatMap(BuiltInLevels::original).isPresent() ? CUSTOM : OWN_LEVELS;
    }
}
