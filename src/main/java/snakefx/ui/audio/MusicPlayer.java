package snakefx.ui.audio;

import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.DataLine;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.Mixer;
import javax.sound.sampled.SourceDataLine;
import snakefx.common.DaemonThreads;

/**
 * Plays music on the audio device, from a thread of its own. While there is no device, it stays silent. It uses Java
 * Sound, because JavaFX's media player leaves a gap each time that it repeats a file.
 */
public final class MusicPlayer implements MusicOutput {
    /** The delay before the first music, so that opening the device does not hold up the window's first frame. */
    private static final long START_DELAY_MILLIS = 500;

    /** The device's buffer holds a quarter of a second, which outlasts a garbage collection or a busy moment. */
    private static final int BUFFER_BYTES = 8000;

    private static final long SECONDS_BETWEEN_TRIES = 3;

    private record Request(Music music, double loudness) {}

    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
    private volatile Request last = new Request(Music.MENU, 0);
    private boolean started;

    @Override
    public void play(Music music, double loudness) {
        if (!started && loudness > 0) {
            started = true;
            DaemonThreads.create("snakefx-music", this::run).start();
        }
        // The fields are compared one by one, because a record's first equals takes many milliseconds.
        if (started
                && (loudness != last.loudness()
                        || !music.id().equals(last.music().id()))) {
            last = new Request(music, loudness);
            requests.add(last);
        }
    }

    static boolean hasDevice() {
        try {
            defaultLine().close();
            return true;
        } catch (LineUnavailableException e) {
            return false;
        }
    }

    private void run() {
        try {
            Thread.sleep(START_DELAY_MILLIS);
            var mixer = new MusicMixer(MusicMixer::load);
            Request request = requests.take();
            while (true) {
                mixer.fadeTo(request.music(), request.loudness());
                if (!mixer.isSilent()) {
                    playUntilSilent(mixer);
                }
                // Music that is still wanted has lost its device, which may come back.
                request = last.loudness() > 0
                        ? Objects.requireNonNullElse(requests.poll(SECONDS_BETWEEN_TRIES, TimeUnit.SECONDS), last)
                        : requests.take();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Holds the device only while there is something to hear. */
    private void playUntilSilent(MusicMixer mixer) {
        byte[] bytes = new byte[BUFFER_BYTES / 4];
        try (SourceDataLine line = defaultLine()) {
            line.open(MusicMixer.FORMAT, BUFFER_BYTES);
            line.start();
            while (!mixer.isSilent()) {
                for (Request request = requests.poll(); request != null; request = requests.poll()) {
                    mixer.fadeTo(request.music(), request.loudness());
                }
                mixer.fill(MusicMixer.samplesOf(bytes));
                if (line.write(bytes, 0, bytes.length) < bytes.length) {
                    throw new LineUnavailableException("the device has gone");
                }
            }
            line.drain();
        } catch (LineUnavailableException e) {
            mixer.cut();
        }
    }

    /**
     * Returns a line of the first device that plays, which is the system's default. Java's own choice may be a bare
     * sound card, which the effects and other programs could then not use.
     */
    private static SourceDataLine defaultLine() throws LineUnavailableException {
        var wanted = new DataLine.Info(SourceDataLine.class, MusicMixer.FORMAT);
        for (Mixer.Info info : AudioSystem.getMixerInfo()) {
            Mixer device = AudioSystem.getMixer(info);
            if (device.isLineSupported(wanted)) {
                return (SourceDataLine) device.getLine(wanted);
            }
        }
        throw new LineUnavailableException("there is no audio device");
    }
}
