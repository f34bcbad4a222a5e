package snakefx.content.match;

import java.util.List;

/** The names of the bots, which are the same in every language. */
public final class BotNames {
    /**
     * In the arena a snake's number gives its temper too, so each row has a grazer, a scavenger, a hunter and a ringer.
     */
    private static final List<String> NAMES = List.of("""
            Clover Noodle Fang Basil
            Olive Mango Pepper Juniper
            Fern Crumble Dart Bramble
            Moss Biscuit Razor Lasso
            Daisy Pickle Spike Ivy
            Sage Waffle Blitz Pretzel
            Twig Nacho Flint Bindweed
            Willow Toffee Arrow Bagel
            Poppy Muffin Sabre Twirl
            Hazel Gumbo Bolt Hoop
            Reed Truffle Talon Spiral
            Maple Churro Comet Knot
            Aspen Popcorn Thorn Curly""".split("\\s+"));

    private BotNames() {}

    public static String of(int snake) {
        return NAMES.get(snake % NAMES.size());
    }
}
