package snakefx.ui.audio;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import snakefx.ui.Resources;

/**
 * Writes copies of the effects at a loudness. JavaFX sets a clip's own volume only after the clip has begun, and can
 * play a clip only from a file.
 */
final class ScaledSounds {
    private final Path folder;

    /** Creates a temporary folder, which is deleted when the game ends. */
    ScaledSounds() throws IOException {
        folder = Files.createTempDirectory("snakefx-sounds");
        folder.toFile().deleteOnExit();
    }

    /** Writes a sound with each sample scaled. */
    Path write(Sound sound, double loudness) throws IOException {
        // The loudness is in the name because JavaFX remembers a clip's samples by its address.
        Path file = folder.resolve(sound.id() + "-" + loudness + ".wav");
        file.toFile().deleteOnExit();
        try (AudioInputStream wav = AudioSystem.getAudioInputStream(Resources.url("sounds/" + sound.id() + ".wav"))) {
            byte[] bytes = wav.readAllBytes();
            ShortBuffer samples = MusicMixer.samplesOf(bytes);
            for (int i = 0; i < samples.limit(); i++) {
                samples.put(i, (short) Math.round(loudness * samples.get(i)));
            }
            var scaled = new AudioInputStream(new ByteArrayInputStream(bytes), wav.getFormat(), samples.limit());
            AudioSystem.write(scaled, AudioFileFormat.Type.WAVE, file.toFile());
            return file;
        } catch (UnsupportedAudioFileException e) {
            throw new IllegalStateException("cannot read the sound " + sound.id(), e);
        }
    }
}
