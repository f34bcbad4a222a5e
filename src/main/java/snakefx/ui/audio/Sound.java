package snakefx.ui.audio;

import java.util.List;

/** Each is a file in {@code sounds/}, which the build makes. */
public enum Sound {
    EAT_1,
    EAT_2,
    EAT_3,
    EAT_4,
    EAT_5,
    EAT_6,
    EAT_7,
    EAT_8,
    REWARD,
    SICK,
    TURN,
    DEATH,
    WIN,
    BEST,
    MENU;

    private static final List<Sound> RISING = List.of(EAT_1, EAT_2, EAT_3, EAT_4, EAT_5, EAT_6, EAT_7, EAT_8);

    /** Eating, one note higher for each apple that came shortly before. */
    static Sound eating(int streak) {
        return RISING.get(Math.min(streak, RISING.size() - 1));
    }
}
