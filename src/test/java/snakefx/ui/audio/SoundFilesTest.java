package snakefx.ui.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.ui.Resources;

class SoundFilesTest {
    @ParameterizedTest
    @MethodSource("snakefx.ui.audio.Sound#all")
    void eachSoundIsShortAndCanBeHeardAndDoesNotClip(Sound sound) throws Exception {
        try (AudioInputStream wav = AudioSystem.getAudioInputStream(Resources.url("sounds/" + sound.id() + ".wav"))) {
            ShortBuffer samples = ByteBuffer.wrap(wav.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
            double peak = IntStream.range(0, samples.limit())
                    .mapToDouble(i -> Math.abs(samples.get(i)) / 32768.0)
                    .max()
                    .orElseThrow();

            assertThat(samples.limit() / wav.getFormat().getFrameRate()).isBetween(0.03f, 1.1f);
            assertThat(peak).isBetween(0.05, 0.7);
        }
    }
}
