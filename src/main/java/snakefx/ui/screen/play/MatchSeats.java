package snakefx.ui.screen.play;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import snakefx.input.Device;
import snakefx.player.Lineup;

/**
 * The seats of a match that people at this computer steer.
 *
 * @param devices each one's device, by their seat. A guest has none, and steers with any
 */
public record MatchSeats(Map<Integer, Optional<Device>> devices) {
    public static MatchSeats of(Lineup lineup) {
        Lineup seated = lineup.withoutGaps();
        return new MatchSeats(seated.seatsWhere(seat -> seat.device().isPresent())
                .boxed()
                .collect(Collectors.toMap(
                        seat -> seat, seat -> seated.taken().get(seat).device())));
    }

    public static MatchSeats ofAGuest(int seat) {
        return new MatchSeats(Map.of(seat, Optional.empty()));
    }

    /** Returns the seat of the only person at this computer, if there is just one. */
    Optional<Integer> only() {
        return devices.keySet().stream().findFirst().filter(any -> devices.size() == 1);
    }

    Optional<Device> deviceOf(int seat) {
        return devices.getOrDefault(seat, Optional.empty());
    }
}
