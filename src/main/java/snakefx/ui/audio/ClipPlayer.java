package snakefx.ui.audio;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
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

    /** The clips of one loudness, which are made as they are first needed and then ahead of need. */
    private record Clips(double loudness, Map<Sound, AudioClip> bySound) {}

    private volatile Clips clips = new Clips(0, new ConcurrentHashMap<>());
    private final CompletableFuture<ScaledSounds> files = new CompletableFuture<>();
    /** A media player that nothing refers to may be collected in the middle of its sound. */
    private final Set<MediaPlayer> playing = ConcurrentHashMap.newKeySet();

    private final Executor background = DaemonThreads.executor("snakefx-sounds");

    /** JavaFX plays all clips from one thread, which ends for good when a clip finds no device. */
    private volatile boolean clipsHaveFailed;

    /** Loads the clips in the background and plays a silent one, since the first play is some 200 ms late. */
    public void warmUp(double loudness) {
        var loader = new Thread(new MediaThreads(), () -> load(loudness), "snakefx-sounds");
        loader.setDaemon(true);
        loader.start();
    }

    @Override
    public void play(Sound sound, double loudness) {
        if (!files.isDone()) {
            return;
        }
        Clips wanted = clipsAt(loudness);
        AudioClip ready = wanted.bySound().get(sound);
        if (ready != null && !clipsHaveFailed) {
            ready.play();
        } else {
            background.execute(() -> {
                clipOf(sound, wanted).ifPresent(clipsHaveFailed ? this::playAsMedia : AudioClip::play);
                prepareAll(wanted);
            });
        }
    }

    @Override
    public boolean hasDevice() {
        return MusicPlayer.hasDevice();
    }

    /** A media player is slower to start than a clip, but each one looks for the device anew. */
    private void playAsMedia(AudioClip clip) {
        if (hasDevice()) {
            try {
                var player = new MediaPlayer(new Media(clip.getSource()));
                playing.add(player);
                Runnable release = () -> {
                    playing.remove(player);
                    player.dispose();
                };
                player.setOnEndOfMedia(release);
                player.setOnError(release);

                player.play();
            } catch (MediaException deviceHasGone) {
                // The next sound tries again.
            }
        }
    }

    private void load(double loudness) {
        LockSupport.parkNanos(AFTER_FIRST_FRAME);
        new AudioClip(Resources.address("sounds/silence.wav")).play();
        try {
            Clips first = clipsAt(loudness);
            files.complete(new ScaledSounds());
            if (loudness > 0) {
                prepareAll(first);
            }
        } catch (IOException noTemporaryFolder) {
            // The game stays silent, as it does with no device.
        }
    }

    private Clips clipsAt(double loudness) {
        if (clips.loudness() != loudness) {
            clips = new Clips(loudness, new ConcurrentHashMap<>());
        }
        return clips;
    }

    /** Stops early once the player has chosen yet another volume. */
    private void prepareAll(Clips wanted) {
        Sound.all().stream()
                .takeWhile(any -> clips.loudness() == wanted.loudness())
                .forEach(sound -> clipOf(sound, wanted));
    }

    private Optional<AudioClip> clipOf(Sound sound, Clips wanted) {
        return Optional.ofNullable(wanted.bySound().computeIfAbsent(sound, any -> {
            try {
                return new AudioClip(
                        files.join().write(sound, wanted.loudness()).toUri().toString());
            } catch (IOException diskFull) {
                return null;
            }
        }));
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
