package snakefx.content;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import snakefx.common.IdentifiedEnum;

/** A medal of the daily challenge. The score that earns it follows from the day's options alone. */
public enum Medal implements IdentifiedEnum {
    BRONZE(0.6),
    SILVER(1.3),
    GOLD(2.2);

    /** What a twist does to the score that a player can expect, where it is not {@link #USUAL_FACTOR}. */
    private static final Map<String, Double> FACTORS = Map.of(
            "borderless",
            1.1,
            "cheese",
            1.1,
            "helmet",
            1.0,
            "magnet",
            1.0,
            "bonus",
            1.3,
            "mirror",
            0.55,
            "statue",
            0.6,
            "mines",
            0.6,
            "flood",
            0.6,
            "rush",
            0.6);

    private static final double USUAL_FACTOR = 0.8;

    /** The apples that earn the medal at speed 5, for each cell of the side of a square board. */
    private final double applesPerSide;

    Medal(double applesPerSide) {
        this.applesPerSide = applesPerSide;
    }

    /** Returns the best medal that a score earns in a game that has medals. */
    public static Optional<Medal> earnedBy(int points, Category game) {
        return game.kind().medals().stream()
                .filter(medal -> points >= medal.points(game))
                .reduce((lower, higher) -> higher);
    }

    /** Returns the lowest medal that a score has yet to earn. */
    public static Optional<Medal> nextAfter(int points, Category game) {
        return game.kind().medals().stream()
                .filter(medal -> points < medal.points(game))
                .findFirst();
    }

    public int points(Category game) {
        double forTwists = game.options().twists().stream()
                .mapToDouble(twist -> FACTORS.getOrDefault(twist.id(), USUAL_FACTOR))
                .reduce(1, (a, b) -> a * b);
        double forSpeed = 1 - 0.08 * (game.options().speed() - 5);
        int apples =
                (int) Math.round(applesPerSide * Math.sqrt(game.options().size().area()) * forSpeed * forTwists);
        return apples
                * game.options()
                        .mode()
                        .appleRules(1, List.of(), game.options().speed())
                        .points();
    }
}
