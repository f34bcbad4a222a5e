package snakefx.content.twist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.TwistType;
import snakefx.testing.AllTwists;

class TwistsTest {
    @Test
    void numbersIdsAndLevelMarksAreEachUsedOnce() {
        assertThat(Twists.ALL)
                .extracting(TwistType::number)
                .doesNotHaveDuplicates()
                .isSorted();
        assertThat(Twists.ALL).extracting(TwistType::id).doesNotHaveDuplicates();
        assertThat(Twists.ALL)
                .flatExtracting(TwistType::items)
                .extracting(ItemType::id)
                .doesNotHaveDuplicates();
        assertThat(Stream.concat(
                        "#.*@<>^v".chars().boxed(),
                        Twists.levelMarks().stream().map(mark -> (int) Character.toLowerCase(mark.character()))))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPairOfTheFirstReleaseCanStillBePlayed() {
        List<TwistType> first = AllTwists.ofTheFirstRelease();

        assertThat(AllTwists.playable(first, 1)).containsExactlyElementsOf(first);
    }

    @Test
    void sixOfSevenPairsCanBePlayed() {
        long orderedPairs = Twists.ALL.stream()
                .flatMap(one -> Twists.ALL.stream().map(other -> AllTwists.playable(List.of(one, other), 1)))
                .filter(playable -> playable.size() == 2)
                .count();

        assertThat(orderedPairs).isGreaterThanOrEqualTo(Twists.ALL.size() * (Twists.ALL.size() - 1) * 6L / 7);
    }
}
