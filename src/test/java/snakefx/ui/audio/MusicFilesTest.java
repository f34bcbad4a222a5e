package snakefx.ui.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ShortBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.content.look.Theme;
import snakefx.ui.Resources;

class MusicFilesTest {
    static List<Music> loops() {
        return Stream.of(Theme.values()).map(Music::of).distinct().toList();
    }

    @Test
    void eachWorldHasALoopOfItsOwnAndPlainThemesShareThatOfTheMenus() {
        assertThat(loops().stream().map(MusicMixer::load)).hasSize(7).doesNotHaveDuplicates();
        assertThat(Music.of(Theme.POCKET)).isEqualTo(Music.MENU);
    }

    @ParameterizedTest
    @MethodSource("loops")
    void eachLoopIsLongAndLoudEnoughAndInThePlayersFormat(Music music) throws Exception {
        var file = AudioSystem.getAudioFileFormat(Resources.url("music/" + music.id() + ".wav"));
        ShortBuffer samples = MusicMixer.load(music);

        assertThat(file.getFormat()).matches(MusicMixer.FORMAT::matches);
        assertThat(samples.limit() / file.getFormat().getFrameRate()).isBetween(30f, 45f);
        assertThat(max(IntStream.range(0, samples.limit()).map(samples::get)) / 32768.0)
                .isBetween(0.7, 0.9);
    }

    @ParameterizedTest
    @MethodSource("loops")
    void theSoundRunsOnAcrossTheSeamWithNoClick(Music music) {
        ShortBuffer samples = MusicMixer.load(music);
        int end = samples.limit();

        assertThat(max(IntStream.range(end - 200, end).map(samples::get))).isGreaterThan(300);
        assertThat(roughness(samples, end - 4, end))
                .isLessThanOrEqualTo(2 * roughness(samples, end - 200, end - 4) + 8);
    }

    /** Returns the largest fourth difference from these places on. It is small for soft tones, and large at a click. */
    private static int roughness(ShortBuffer loop, int from, int to) {
        int[] weights = {1, -4, 6, -4, 1};
        return max(IntStream.range(from, to)
                .map(start -> IntStream.range(0, weights.length)
                        .map(i -> weights[i] * loop.get((start + i) % loop.limit()))
                        .sum()));
    }

    private static int max(IntStream values) {
        return values.map(Math::abs).max().orElseThrow();
    }
}
