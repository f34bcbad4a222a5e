package snakefx.ui.screen.play;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import snakefx.input.Device;
import snakefx.player.Lineup;

/**
 * The seats that people at this computer steer.
 *
 * @param devices each one's device, by their seat. A guest or a single player has none, and steers with any
 */
public record LocalSeats(Map<Integer, Optional<Device>> devices) {
    public static LocalSeats of(Lineup lineup) {
        Lineup seated = lineup.withoutGaps();
        return new LocalSeats(seated.seatsWhere(seat -> seat.device().isPresent())
                .boxed()
                .collect(Collectors.toMap(
                        seat -> seat, seat -> seated.taken().get(seat).device())));
    }

    public static LocalSeats ofOne(int seat) {
        return new LocalSeats(Map.of(seat, Optional.empty()));
    }

    /** Returns the seat of the only person at this computer, if there is just one. */
    Optional<Integer> only() {
        return devices.keySet().stream().findFirst().filter(any -> devices.size() == 1);
    }

    Optional<Device> deviceOf(int seat) {
        return devices.getOrDefault(seat, Optional.empty());
    }
}
