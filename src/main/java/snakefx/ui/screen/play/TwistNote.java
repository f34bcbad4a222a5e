package snakefx.ui.screen.play;

import java.util.Comparator;
import java.util.List;
import snakefx.content.Setup;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.content.twist.Twists;
import snakefx.engine.twist.TwistType;
import snakefx.text.Words;

/** A twist with the heading of its card, its name and its rule in words. */
record TwistNote(TwistType twist, String kind, String name, String rule) {
    /** Any perks come first. A twist that acts otherwise in a match has a rule of its own there. */
    static List<TwistNote> allOf(Setup setup, Words words) {
        List<TwistType> perks = Perks.ALL.stream().map(Perk::twist).toList();
        return setup.namedTwists().stream()
                .sorted(Comparator.comparing(twist -> !perks.contains(twist)))
                .map(twist -> new TwistNote(
                        twist,
                        words.get(Twists.ALL.contains(twist) ? "play.twist.new" : "play.feature.new"),
                        words.get("twist", twist),
                        words.find("match.twist." + twist.id())
                                .filter(any -> setup.match().isPresent())
                                .orElse(words.get("rule", twist))))
                .toList();
    }
}
