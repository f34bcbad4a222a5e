package snakefx.input;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Works out which key of an English keyboard a key stands for. Neither JavaFX nor a terminal reports where a key lies,
 * so under a layout with other letters only the typed character identifies the key.
 */
public final class KeyboardLayout {
    private static final String LATIN = "QWERTYUIOPASDFGHJKLZXCVBNM";

    /** The characters on those 26 keys, by the language of the layout. A space stands for one that is left out. */
    private static final Map<String, String> LETTERS = Map.ofEntries(
            Map.entry("ru", "йцукенгшщзфывапролдячсмить"),
            Map.entry("uk", "йцукенгшщзфівапролдячсмить"),
            Map.entry("be", "йцукенгшўзфывапролдячсміть"),
            Map.entry("sr", "љњертзуиопасдфгхјклжџцвбнм"),
            Map.entry("mk", "љњертѕуиопасдфгхјклзџцвбнм"),
            Map.entry("bg", " уеишщксдзьяаожгтнвюйъэфхп"),
            Map.entry("el", " ςερτυθιοπασδφγηξκλζχψωβνμ"),
            Map.entry("he", " 'קראטוןםפשדגכעיחלךזסבהנמצ"),
            Map.entry("ar", "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة"),
            Map.entry("fa", "ضصثقفغعهخحشسیبلاتنمظطزرذدپ"),
            Map.entry("th", "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท"),
            Map.entry("ka", "ქწერტყუიოპასდფგჰჯკლზხცვბნმ"),
            Map.entry("hy", "ճփբսմուկըթջվգեանիտհժդչյզլք"),
            Map.entry("hi", "ौैाीूबहगदजोे्िुपरकतॆंमनवलस"));

    /**
     * The order in which layouts are tried after that of the player's language. It matters because one letter may lie
     * on different keys in two layouts.
     */
    private static final List<String> LAYOUT_PRIORITY =
            List.of("ru", "uk", "be", "sr", "mk", "bg", "el", "he", "ar", "fa", "th", "ka", "hy", "hi");

    /** The key names of some signs. A command that is bound to a sign follows the sign, whichever keys type it. */
    private static final Map<String, String> SIGNS = Map.of("+", "Plus", "-", "Minus", "=", "Equals");

    private final List<String> layouts;

    /** Creates a layout from the system's locale, which hints at the keyboard layout that is in use. */
    public KeyboardLayout(Locale locale) {
        layouts = Stream.concat(Stream.of(locale.getLanguage()), LAYOUT_PRIORITY.stream())
                .map(language -> LETTERS.getOrDefault(language, ""))
                .toList();
    }

    public static boolean isSign(String text) {
        return SIGNS.containsKey(text);
    }

    /** Returns a key. A key without a name, such as a letter of another script, is named after what it types. */
    public Key key(Optional<String> name, String text, boolean withShortcut, boolean withShift) {
        String ownName = name.orElse(text.toUpperCase(Locale.ROOT));
        return new Key(
                ownName, SIGNS.getOrDefault(text, latinLetter(text).orElse(ownName)), text, withShortcut, withShift);
    }

    private Optional<String> latinLetter(String text) {
        String letter = text.toLowerCase(Locale.ROOT);
        if (letter.length() != 1 || letter.isBlank()) {
            return Optional.empty();
        }
        return layouts.stream()
                .map(layout -> layout.indexOf(letter))
                .filter(place -> place >= 0)
                .findFirst()
                .map(place -> LATIN.substring(place, place + 1));
    }
}
