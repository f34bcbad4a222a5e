package snakefx.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.LibraryPattern;
import snakefx.life.format.PatternReader;

class PatternEditorTest {
    private final List<PatternEditor.State> replaced = new ArrayList<>();
    private final PatternEditor editor = new PatternEditor(replaced::add);

    @Test
    void anyGenerationSinceTheLastEditCanBeGoneBackTo() {
        editor.open(PatternReader.parse("b2o$2o$bo"));
        goTo(10);
        editor.beginStroke(100, 100);
        Pattern edited = editor.board();
        Pattern at50 = goTo(50);
        goTo(1L << 40);

        assertThat(goTo(50).cells().unpacked()).isEqualTo(at50.cells());
        assertThat(goTo(3)).isEqualTo(edited);
    }

    @ParameterizedTest
    @CsvSource({"TURN_CLOCKWISE, 2o$bo$bo!", "FLIP_LEFT_TO_RIGHT, 3o$2bo!", "FLIP_TOP_TO_BOTTOM, o$3o!"})
    void aPieceTurnsAndFlipsAndFourOfEitherBringItBack(Piece.Transform transform, String expected) {
        Piece piece = Piece.centred(PatternReader.parse("3o$o!").cells());

        Piece once = piece.transformed(transform);

        assertThat(once.cells())
                .isEqualTo(Piece.centred(PatternReader.parse(expected).cells()).cells());
        assertThat(once.transformed(transform).transformed(transform).transformed(transform))
                .isEqualTo(piece);
    }

    @Test
    void aMoveIsOneUndoStep() {
        editor.open(PatternReader.parse("#CXRLE Pos=0,0\n2o3bo!"));
        Pattern before = editor.board();
        var area = new Bounds(0, 0, 1, 0);

        editor.replace(Optional.of(area), Optional.of(editor.piece(area).moved(1, 0)));
        assertThat(editor.board()).isEqualTo(PatternReader.parse("#CXRLE Pos=1,0\n2o2bo!"));
        editor.undo();
        assertThat(editor.board()).isEqualTo(before);
    }

    @Test
    void aGliderFarOutCanBeCopiedButNotDrawnOn() {
        editor.open(PatternReader.parse("bo$2bo$3o"));
        Pattern far = goTo(1_000_000_000_000_000_000L);
        Bounds box = far.cells().boundingBox().orElseThrow();

        assertThat(box.left()).isEqualTo(250_000_000_000_000_000L - 1);
        assertThat(editor.piece(box).cells().population()).isEqualTo(5);
        assertThatThrownBy(() -> editor.beginStroke(box.left(), box.top())).hasMessageContaining("cannot be changed");
        assertThat(editor.board()).isEqualTo(far);
    }

    private Pattern goTo(long generation) {
        editor.setTarget(generation);
        editor.work(() -> false);
        return editor.board();
    }

    @Test
    void onlyABoardWithWorkInItIsHandedOverBeforeItIsReplaced() {
        editor.open(LibraryPattern.GLIDER.pattern());
        editor.open(LibraryPattern.GLIDER_GUN.pattern());
        editor.beginStroke(-5, -5);
        PatternEditor.State drawn = editor.state();
        editor.setTarget(10);
        editor.work(() -> false);
        editor.resetToStart();
        assertThat(replaced).isEmpty();

        editor.clear();
        editor.clear();

        assertThat(replaced).containsExactly(drawn);
    }
}
