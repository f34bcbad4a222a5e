package snakefx.ui.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import snakefx.ui.Resources;

/**
 * Makes one endless stream of samples out of the loops. One loop fades out before the next fades in, and each goes on
 * from where it was last heard. Only the loop in play is kept in memory.
 */
final class MusicMixer {
    private static final int RATE = 16_000;

    /** The format of the loops' files, and of the stream. */
    static final AudioFormat FORMAT = new AudioFormat(RATE, Short.SIZE, 1, true, false);

    static final int FADE_FRAMES = RATE * 4 / 10;

    private final Function<Music, ShortBuffer> loader;
    private final Map<Music, Integer> places = new HashMap<>();
    private Music wanted = Music.MENU;
    private double loudness;
    private Music playing = Music.MENU;
    private ShortBuffer loop = ShortBuffer.allocate(0);
    private double gain;
    private double fadeTarget;
    private int fadeFramesLeft;

    MusicMixer(Function<Music, ShortBuffer> loader) {
        this.loader = loader;
    }

    /** Reads the samples of a loop's file. */
    static ShortBuffer load(Music music) {
        try (AudioInputStream wav = AudioSystem.getAudioInputStream(Resources.url("music/" + music.id() + ".wav"))) {
            return samplesOf(wav.readAllBytes());
        } catch (IOException | UnsupportedAudioFileException e) {
            throw new IllegalStateException("cannot read the music " + music.id(), e);
        }
    }

    /** Returns a view of bytes in {@link #FORMAT} as samples. */
    static ShortBuffer samplesOf(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    }

    void fadeTo(Music music, double newLoudness) {
        wanted = music;
        loudness = newLoudness;
    }

    /** Falls silent at once, so that the next music fades in from nothing. */
    void cut() {
        loudness = 0;
        gain = 0;
        fadeTarget = 0;
    }

    /** Returns whether the stream has faded out, and will stay silent until it is asked for more. */
    boolean isSilent() {
        return gain == 0 && loudness == 0;
    }

    /** Fills a buffer with the next samples of the stream. */
    void fill(ShortBuffer out) {
        while (out.hasRemaining()) {
            out.put(isSilent() ? 0 : nextSample());
        }
    }

    private short nextSample() {
        if (gain == 0 && (loop.limit() == 0 || !playing.equals(wanted))) {
            places.put(playing, loop.position());
            playing = wanted;
            loop = loader.apply(playing).position(places.getOrDefault(playing, 0));
        }
        stepGainTowards(playing.equals(wanted) ? loudness : 0);
        if (!loop.hasRemaining()) {
            loop.rewind();
        }
        return (short) Math.round(gain * loop.get());
    }

    private void stepGainTowards(double target) {
        if (target != fadeTarget) {
            fadeTarget = target;
            fadeFramesLeft = FADE_FRAMES;
        }
        gain = fadeFramesLeft > 1 ? gain + (target - gain) / fadeFramesLeft-- : target;
    }
}
