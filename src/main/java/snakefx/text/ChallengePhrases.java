package snakefx.text;

import snakefx.replay.Challenge;
import snakefx.replay.Performance;

/** What is said of a race against a friend's run. */
public record ChallengePhrases(Words words) {
    /** Returns a figure with its unit, such as "22.7 s" or "31 apples". */
    public String figure(Performance result) {
        return switch (result.unit()) {
            case POINTS -> words.format("home.points", result.amount());
            case APPLES -> words.format("category.apples", result.amount());
            case TENTHS_OF_A_SECOND -> words.format("challenge.seconds", result.amount() / 10.0);
        };
    }

    public String name(String name) {
        return name.isEmpty() ? words.get("challenge.friend") : Words.printable(name);
    }

    /** Returns a sender's name and figure, such as "Kim: 22.7 s". */
    public String result(Challenge.Sender sender) {
        return words.format("share.counted", name(sender.name()), figure(sender.performance()));
    }

    public String toBeat(Challenge.Sender sender) {
        return words.format("challenge.beat", name(sender.name()), figure(sender.performance()));
    }

    /** Returns who has won, and by how much. */
    public String verdict(Performance own, Challenge.Sender sender) {
        int order = own.compareTo(sender.performance());
        String key = order == 0 ? "challenge.tied" : order > 0 ? "challenge.won" : "challenge.lost";
        return own.gapTo(sender.performance())
                .map(gap -> words.format(key, name(sender.name()), figure(gap)))
                .orElseGet(() -> words.format(key + ".maze", name(sender.name())));
    }
}
