package snakefx.player;

import java.util.List;
import java.util.Locale;
import snakefx.common.Identified;
import snakefx.common.Ids;

/** A language that the game has words in. Its id is its code in ISO 639. */
public enum Language implements Identified {
    ENGLISH("en", "English"),
    GERMAN("de", "Deutsch"),
    SPANISH("es", "Español"),
    FRENCH("fr", "Français"),
    PORTUGUESE("pt", "Português");

    private final String id;
    private final String ownName;

    Language(String id, String ownName) {
        this.id = id;
        this.ownName = ownName;
    }

    /** Returns a locale's language, or English if the game does not have it. */
    public static Language of(Locale locale) {
        return Ids.find(List.of(values()), locale.getLanguage()).orElse(ENGLISH);
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns the language's name in itself, so that its speakers find it whichever language is on. */
    public String ownName() {
        return ownName;
    }
}
