package snakefx.player;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.content.ShortCode;

/** Works out which mazes were open under the orders that earlier formats of the progress assume. They stay open. */
public final class EarlierCampaigns {
    /** Format 1 has its mazes in the order of their numbers in short codes, and a win opened the next. */
    private static final List<String> FIRST_ORDER = ShortCode.MAZES.subList(0, 20);

    /** In format 2 a win opened the next two. */
    private static final List<String> SECOND_ORDER = List.of("""
            first-steps pillars garden-gate windfall hard-hat potting-shed switchback two-gardens crossroads
            the-tortoise supply-drop rockfall labyrinth pyramid mirage cactus courtyard picnic hourglass oasis
            back-doors wormholes lily-pads river-run sea-mines aviary fairy-ring high-tide feeding-time last-island
            ice-rink curling downhill looking-glass snowflake speedway snow-tracks gorgon snowed-in ice-hockey cellar
            fireworks overgrown dungeon midnight mousetrap briar-rose comet the-coil eclipse
            """.strip().split("\\s+"));

    private EarlierCampaigns() {}

    /** Returns the mazes that some wins had opened, which were stored in a format. */
    public static Set<String> openedBy(Set<String> won, int format) {
        return Stream.concat(
                        format < 2 ? after(won, FIRST_ORDER, 1) : Stream.empty(),
                        format < 3 ? after(won, SECOND_ORDER, 2) : Stream.empty())
                .collect(Collectors.toSet());
    }

    private static Stream<String> after(Set<String> won, List<String> order, int count) {
        return won.stream()
                .filter(order::contains)
                .flatMap(id -> order.stream().skip(order.indexOf(id) + 1L).limit(count));
    }
}
