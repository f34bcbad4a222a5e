import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_RIGHT;

import java.util.List;
import javax.swing.KeyStroke;

/** Goes through every screen of the game by keys, from the home menu and back to it. */
record Tour(Desk desk) {
    /** A visit begins at an entry of the home menu, counted from Play. Its script has keys, and seconds to wait. */
    private record Visit(int entry, String script) {}

    private static final List<Visit> VISITS = List.of(
            // A maze and its result, and the replay of it.
            new Visit(1, "RIGHT LEFT ENTER RIGHT 4 V 3"),
            // An expedition's cards and its first room, or the room that waits.
            new Visit(2, "ENTER ENTER ENTER ENTER RIGHT 4"),
            // A puzzle.
            new Visit(3, "ENTER RIGHT UP BACK_SPACE"),
            // The arena, until the snake has run into something.
            new Visit(4, "RIGHT 9"),
            // A match's options, a match with its podium, and the screen for joining.
            new Visit(5, "W ENTER ESCAPE P 10 ESCAPE S S S ENTER"),
            // The daily challenge's page, and the custom game with two twists' demonstrations.
            new Visit(6, "LEFT"),
            new Visit(7, "DOWN DOWN DOWN DOWN DOWN 2 RIGHT 2"),
            // The high scores, the recent games and the statistics.
            new Visit(8, "R ESCAPE S"),
            // The collection, the library and the editor.
            new Visit(9, "RIGHT DOWN"),
            new Visit(10, "N RIGHT DOWN"),
            // Life's library, and a soup.
            new Visit(11, "P ESCAPE R SPACE 4 SPACE"),
            // The settings and the credits.
            new Visit(12, "UP UP ENTER"));

    void goRound() {
        for (Visit visit : VISITS) {
            goHome();
            for (int i = 0; i <= visit.entry(); i++) {
                desk.press(VK_RIGHT);
            }
            desk.pressSlowly(VK_ENTER);
            play(visit.script());
        }
        goHome();
        play("A 5");
        goHome();
    }

    /** Esc leads to the home menu's last entry, from which Right leads to its first. */
    private void goHome() {
        desk.pressSlowly(VK_ESCAPE, VK_ESCAPE, VK_ESCAPE, VK_ESCAPE, VK_ESCAPE);
    }

    private void play(String script) {
        for (String step : script.split(" ")) {
            if (step.matches("\\d+")) {
                Desk.sleep(1000 * Long.parseLong(step));
            } else {
                desk.pressSlowly(KeyStroke.getKeyStroke(step).getKeyCode());
            }
        }
    }
}
