package snakefx.ui.audio;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import javafx.scene.media.AudioClip;
import javafx.scene.media.Media;
import javafx.scene.media.MediaException;
import javafx.scene.media.MediaPlayer;
import snakefx.common.DaemonThreads;
import snakefx.ui.Resources;

/** Plays sounds on the audio device. While there is no device, it stays silent. */
public final class ClipPlayer implements SoundOutput {
    /**
     * The delay before the clips are loaded, because starting the media library would hold up the window's first frame.
     */
    private static final long AFTER_FIRST_FRAME = MILLISECONDS.toNanos(500);

    private final Map<Sound, AudioClip> clips = new ConcurrentHashMap<>();
    /** A media player that nothing refers to may be collected in the middle of its sound. */
    private final Set<MediaPlayer> playing = ConcurrentHashMap.newKeySet();

    private final Executor afterAFailure = DaemonThreads.executor("snakefx-sounds");

    /** JavaFX plays all clips from one thread, which ends for good when a clip finds no device. */
    private volatile boolean clipsHaveFailed;

    /** Loads the clips in the background and plays a silent one, since the first play is some 200 ms late. */
    public void warmUp() {
        var loader = new Thread(new MediaThreads(), this::load, "snakefx-sounds");
        loader.setDaemon(true);
        loader.start();
    }

    @Override
    public void play(Sound sound, double loudness) {
        AudioClip clip = clips.get(sound);
        if (clip != null && clipsHaveFailed) {
            afterAFailure.execute(() -> playAsMedia(clip.getSource(), loudness));
        } else if (clip != null) {
            clip.play(loudness);
        }
    }

    @Override
    public boolean hasDevice() {
        return MusicPlayer.hasDevice();
    }

    /** A media player is slower to start than a clip, but each one looks for the device anew. */
    private void playAsMedia(String source, double loudness) {
        if (hasDevice()) {
            try {
                var player = new MediaPlayer(new Media(source));
                playing.add(player);
                Runnable release = () -> {
                    playing.remove(player);
                    player.dispose();
                };
                player.setOnEndOfMedia(release);
                player.setOnError(release);
                player.setVolume(loudness);
                player.play();
            } catch (MediaException deviceHasGone) {
                // The next sound tries again.
            }
        }
    }

    private void load() {
        LockSupport.parkNanos(AFTER_FIRST_FRAME);
        // A real sound would not do, because JavaFX plays the start of a clip aloud even at a volume of 0.
        clipOf("silence").play();
        for (Sound sound : Sound.all()) {
            clips.put(sound, clipOf(sound.id()));
        }
    }

    private static AudioClip clipOf(String id) {
        return new AudioClip(Resources.address("sounds/" + id + ".wav"));
    }

    /**
     * A thread group that catches audio failures. JavaFX reports a missing device by throwing on a thread of its own.
     * That thread is started from the loader, and so belongs to this group.
     */
    private final class MediaThreads extends ThreadGroup {
        MediaThreads() {
            super("snakefx-media");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable failure) {
            clipsHaveFailed = true;
        }
    }
}
