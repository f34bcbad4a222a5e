package snakefx.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StickTest {
    private final Stick stick = new Stick();

    @Test
    void aSmallTiltDoesNothingAndALetUpDoesNotRelease() {
        assertThat(stick.move(0.3, 0.3)).isEmpty();
        assertThat(stick.move(0, -0.55)).contains(GamepadButton.UP);
        assertThat(stick.move(0, -0.4)).contains(GamepadButton.UP);
        assertThat(stick.move(0, -0.3)).isEmpty();
    }

    @Test
    void aStickHeldNearADiagonalDoesNotFlutter() {
        assertThat(IntStream.of(40, 47, 43, 52, 44, 50).mapToObj(this::turnTo)).containsOnly(GamepadButton.RIGHT);
        assertThat(IntStream.of(60, 43, 47, 38).mapToObj(this::turnTo)).containsOnly(GamepadButton.DOWN);
    }

    private GamepadButton turnTo(int degrees) {
        return stick.move(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)))
                .orElseThrow();
    }
}
