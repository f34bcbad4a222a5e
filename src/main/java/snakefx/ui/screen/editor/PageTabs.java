package snakefx.ui.screen.editor;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import snakefx.input.ScreenCommand;
import snakefx.ui.control.CommandEvent;
import snakefx.ui.control.Labels;

/** A row of tabs that shows one of some pages. It is one stop for the focus, and Left and Right turn the page. */
public final class PageTabs extends HBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private List<Node> pages = List.of();
    private int current;

    public PageTabs() {
        getStyleClass().add("tabs");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SPINNER);
        addEventHandler(CommandEvent.GIVEN, event -> {
            event.handle(List.of(ScreenCommand.LEFT), () -> show(current - 1));
            event.handle(List.of(ScreenCommand.RIGHT, ScreenCommand.TOGGLE), () -> show(current + 1));
        });
    }

    /** Adds a tab for each page, and names it by the page's accessible text. */
    void bind(List<Node> newPages) {
        pages = newPages;
        for (Node page : pages) {
            Label tab = Labels.styled(page.getAccessibleText(), "tab");
            HBox.setHgrow(tab, Priority.ALWAYS);
            tab.setOnMousePressed(press -> {
                requestFocus();
                show(pages.indexOf(page));
            });
            getChildren().add(tab);
        }
        show(0);
    }

    void show(int index) {
        current = Math.floorMod(index, pages.size());
        for (int i = 0; i < pages.size(); i++) {
            pages.get(i).setVisible(i == current);
            getChildren().get(i).pseudoClassStateChanged(SELECTED, i == current);
        }
        setAccessibleText(pages.get(current).getAccessibleText());
    }
}
