package snakefx.ui.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.ui.audio.MusicMixer.FADE_FRAMES;

import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MusicMixerTest {
    private static final Music HIGH = new Music("high");
    private static final Music LOW = new Music("low");
    private static final Music COUNTING = new Music("counting");
    private static final Map<Music, short[]> LOOPS =
            Map.of(HIGH, new short[] {10_000}, LOW, new short[] {-10_000}, COUNTING, new short[] {0, 1, 2, 3, 4, 5, 6});

    private final List<Music> loaded = new ArrayList<>();
    private final MusicMixer mixer = new MusicMixer(music -> {
        loaded.add(music);
        return ShortBuffer.wrap(LOOPS.get(music));
    });

    @Test
    void aLoopRepeatsWithNoSampleLostOrAdded() {
        List<Integer> heard = hear(COUNTING, 1, FADE_FRAMES + 30);

        assertThat(IntStream.range(FADE_FRAMES, heard.size())).allMatch(frame -> heard.get(frame) == frame % 7);
        assertThat(loaded).containsExactly(COUNTING);
    }

    @Test
    void everyChangeFadesEvenInTheMiddleOfAnother() {
        var heard = new ArrayList<>(List.of(0));
        heard.addAll(hear(HIGH, 1, FADE_FRAMES / 2));
        heard.addAll(hear(LOW, 1, FADE_FRAMES / 2));
        heard.addAll(hear(HIGH, 0.25, FADE_FRAMES));
        assertThat(heard).endsWith(2500);
        heard.addAll(hear(LOW, 0.5, 2 * FADE_FRAMES));
        assertThat(heard).endsWith(-5000);
        heard.addAll(hear(LOW, 0, FADE_FRAMES));

        assertThat(mixer.isSilent()).isTrue();
        assertThat(IntStream.range(1, heard.size())).allMatch(i -> Math.abs(heard.get(i) - heard.get(i - 1)) <= 2);
    }

    @Test
    void askingForTheSameAgainDoesNotLengthenAFade() {
        hear(HIGH, 1, FADE_FRAMES / 2);

        assertThat(hear(HIGH, 1, FADE_FRAMES / 2)).endsWith(10_000);
    }

    @Test
    void aLoopKeepsItsPlaceThroughSilenceAndThroughAnotherLoop() {
        hear(COUNTING, 1, FADE_FRAMES);
        hear(COUNTING, 0, FADE_FRAMES);
        assertThat(hear(COUNTING, 0, 3)).containsOnly(0);
        assertThat(hear(COUNTING, 1, FADE_FRAMES + 1)).endsWith(3 * FADE_FRAMES % 7);

        hear(HIGH, 1, 2 * FADE_FRAMES);

        assertThat(hear(COUNTING, 1, 2 * FADE_FRAMES)).endsWith(5 * FADE_FRAMES % 7);
    }

    @Test
    void nothingIsLoadedWhileThereIsSilence() {
        assertThat(hear(HIGH, 0, 10)).containsOnly(0);
        assertThat(loaded).isEmpty();
    }

    @Test
    void musicFadesInAgainAfterItWasCut() {
        hear(HIGH, 1, FADE_FRAMES);

        mixer.cut();

        assertThat(hear(HIGH, 1, FADE_FRAMES)).startsWith(2, 3, 5).endsWith(10_000);
    }

    private List<Integer> hear(Music music, double loudness, int frames) {
        var out = ShortBuffer.allocate(frames);
        mixer.fadeTo(music, loudness);
        mixer.fill(out);
        return IntStream.range(0, frames).map(out::get).boxed().toList();
    }
}
