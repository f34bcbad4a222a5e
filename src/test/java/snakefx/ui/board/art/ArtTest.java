package snakefx.ui.board.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.content.level.Catalogue;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.engine.state.EventType;
import snakefx.engine.twist.TwistType;
import snakefx.player.Lineup;
import snakefx.testing.AllTwists;

/** A picture is found by its id only when it is first drawn, so this finds one that is missing or misspelt. */
class ArtTest {
    @ParameterizedTest
    @MethodSource("snakefx.testing.AllTwists#withThoseOfGoals")
    void everythingThatATwistDeclaresHasAPictureThatStaysNearItsCell(TwistType twist) {
        Stream<String> names = Stream.of(
                        twist.items().stream().map(item -> "items/" + item.id()),
                        twist.overlays().stream()
                                .filter(overlay ->
                                        !overlay.isLight() && !overlay.id().endsWith("-veil"))
                                .map(overlay -> "overlays/" + overlay.id()),
                        twist.events().stream()
                                .filter(event -> event.force() != EventType.Force.SIGN)
                                .map(event -> "events/" + event.id()))
                .flatMap(group -> group);

        assertThat(names)
                .allSatisfy(name -> assertThat(Svg.named(name).reach()).as(name).isBetween(0.4, 1.7));
    }

    @Test
    void everyItemHasAColourForTinyCells() {
        assertThat(Catalogue.TWISTS.stream().flatMap(twist -> twist.items().stream()))
                .isNotEmpty()
                .allMatch(item -> Svg.named("items/" + item.id()).mainInk().isPresent());
    }

    @Test
    void aThemeTakesAColourFromItsOwnSheetThenFromThoseItImportsThenFromTheArt() {
        Palette night = Palette.of(Theme.NIGHT);
        Ink bramble = Svg.named("items/bramble").mainInk().orElseThrow();

        assertThat(night.colour(Ink.LINE)).isEqualTo(Color.web("#aab4e8"));
        assertThat(night.colour(bramble)).isEqualTo(Color.web("#f07ad0"));
        assertThat(Palette.of(Theme.MEADOW).colour(bramble)).isEqualTo(Color.web("#6b2d5c"));
    }

    @Test
    void everyTwistHasAnIconAndEverySkinAPatternOfItsOwn() {
        assertThat(AllTwists.named())
                .allSatisfy(twist ->
                        assertThat(Svg.named("twists/" + twist.id()).reach()).isPositive());
        assertThat(Stream.of(Skin.values())
                        .map(skin -> Svg.of(skin).mainInk().orElseThrow().fallback()))
                .doesNotHaveDuplicates()
                .startsWith(Color.web("#4375ea"));
    }

    @Test
    void theSeatsOfAMatchDifferWhicheverSkinThePlayerWears() {
        for (Skin skin : Skin.values()) {
            assertThat(Skin.withOthers(List.of(skin), Lineup.SEATS))
                    .hasSizeGreaterThanOrEqualTo(Lineup.SEATS)
                    .doesNotHaveDuplicates()
                    .startsWith(skin);
        }
    }
}
