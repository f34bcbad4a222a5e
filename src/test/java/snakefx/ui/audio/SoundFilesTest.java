package snakefx.ui.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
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

    @Test
    void aScaledCopyHasEverySampleScaled() throws Exception {
        Path file = new ScaledSounds().write(Sound.MENU, 0.25);

        try (AudioInputStream copy = AudioSystem.getAudioInputStream(file.toFile());
                AudioInputStream original = AudioSystem.getAudioInputStream(Resources.url("sounds/menu.wav"))) {
            ShortBuffer quiet = MusicMixer.samplesOf(copy.readAllBytes());
            ShortBuffer loud = MusicMixer.samplesOf(original.readAllBytes());
            assertThat(quiet.limit()).isEqualTo(loud.limit());
            assertThat(IntStream.range(0, loud.limit()))
                    .allMatch(i -> Math.abs(quiet.get(i) - loud.get(i) / 4.0) <= 0.5);
        }
    }
}
