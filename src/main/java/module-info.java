import org.jspecify.annotations.NullMarked;

/** The Snake game. The module offers no API: it is used through the window, the command line and its files. */
@NullMarked
module snakefx {
    requires com.fasterxml.jackson.databind;
    requires info.picocli;
    requires java.desktop;
    requires java.xml;
    requires javafx.controls;
    requires javafx.fxml;
    requires javafx.media;
    requires org.java_websocket;
    requires org.jline.terminal;
    requires org.jline.terminal.jni;
    requires org.jspecify;
    requires org.lwjgl.sdl;
    requires org.slf4j.nop;

    exports snakefx.ui.app to
            javafx.graphics;

    opens snakefx.cli to
            info.picocli;
    opens snakefx.net to
            com.fasterxml.jackson.databind;
    opens snakefx.ui.board to
            javafx.fxml;
    opens snakefx.ui.control to
            javafx.fxml;
    opens snakefx.ui.screen.autopilot to
            javafx.fxml;
    opens snakefx.ui.screen.campaign to
            javafx.fxml;
    opens snakefx.ui.screen.code to
            javafx.fxml;
    opens snakefx.ui.screen.collection to
            javafx.fxml;
    opens snakefx.ui.screen.credits to
            javafx.fxml;
    opens snakefx.ui.screen.daily to
            javafx.fxml;
    opens snakefx.ui.screen.editor to
            javafx.fxml;
    opens snakefx.ui.screen.ending to
            javafx.fxml;
    opens snakefx.ui.screen.expedition to
            javafx.fxml;
    opens snakefx.ui.screen.home to
            javafx.fxml;
    opens snakefx.ui.screen.library to
            javafx.fxml;
    opens snakefx.ui.screen.life to
            javafx.fxml;
    opens snakefx.ui.screen.lobby to
            javafx.fxml;
    opens snakefx.ui.screen.newgame to
            javafx.fxml;
    opens snakefx.ui.screen.play to
            javafx.fxml;
    opens snakefx.ui.screen.puzzle to
            javafx.fxml;
    opens snakefx.ui.screen.puzzles to
            javafx.fxml;
    opens snakefx.ui.screen.recent to
            javafx.fxml;
    opens snakefx.ui.screen.replay to
            javafx.fxml;
    opens snakefx.ui.screen.result to
            javafx.fxml;
    opens snakefx.ui.screen.scores to
            javafx.fxml;
    opens snakefx.ui.screen.settings to
            javafx.fxml;
    opens snakefx.ui.screen.statistics to
            javafx.fxml;
}
