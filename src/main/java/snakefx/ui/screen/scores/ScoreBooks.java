package snakefx.ui.screen.scores;

import java.util.List;
import java.util.stream.Stream;
import snakefx.content.Category;
import snakefx.player.Score;
import snakefx.player.ScoreBook;

/** The player's own runs, and those that friends have sent. The tables show both. */
record ScoreBooks(ScoreBook own, ScoreBook friends) {
    /** Returns the categories that have a run, the player's own first. */
    List<Category> categories() {
        return Stream.concat(own.categories().stream(), friends.categories().stream())
                .distinct()
                .toList();
    }

    List<Score> friendsIn(List<Category> categories) {
        return categories.stream()
                .flatMap(category -> friends.ranking(category).stream())
                .toList();
    }

    boolean isAFriends(Score run) {
        return friends.ranking(run.category()).contains(run);
    }
}
