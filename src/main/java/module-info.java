import org.jspecify.annotations.NullMarked;

/** Snake. The module exports nothing: its public face is the window, the command line and the files. */
@NullMarked
module snakefx {
    requires com.fasterxml.jackson.databind;
    requires info.picocli;
    requires javafx.controls;
    requires javafx.fxml;
    requires javafx.media;
    requires org.jline.terminal;
    requires org.jline.terminal.jni;
    requires org.jspecify;

    opens snakefx.cli to
            info.picocli;
    opens snakefx.ui.control to
            javafx.fxml;
    opens snakefx.ui.editor to
            javafx.fxml;
    opens snakefx.ui.life to
            javafx.fxml;
    opens snakefx.ui.menu to
            javafx.fxml;
    opens snakefx.ui.play to
            javafx.fxml;
    opens snakefx.ui.replay to
            javafx.fxml;
    opens snakefx.ui.watch to
            javafx.fxml;
    opens snakefx.ui.render to
            javafx.fxml;
}
