package snakefx.ui.screen.life;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.life.Repetition;
import snakefx.text.Words;

/** What the line above the board says of the latest picture. Each text is null until there is one. */
final class LifeFigures {
    private static final int MOST_DIGITS = 12;
    private static final MathContext SHORTENED = new MathContext(4);
    private static final int MOST_SAMPLES = 240;

    private final Words words;
    private final ObservableValue<LifeWorker.Picture> picture;
    private final NavigableMap<Long, Double> samples = new TreeMap<>();
    private final ObjectProperty<List<Double>> populations = new SimpleObjectProperty<>(List.of());

    LifeFigures(Words words, ObservableValue<LifeWorker.Picture> picture) {
        this.words = words;
        this.picture = picture;
        picture.addListener((property, before, latest) -> sample(latest));
    }

    ObservableValue<String> generation() {
        return picture.map(it -> shortened(BigInteger.valueOf(it.generation())));
    }

    ObservableValue<String> population() {
        return picture.map(it -> shortened(it.population()));
    }

    /** Returns both figures with all their digits. */
    ObservableValue<String> exact() {
        return picture.map(it -> words.format("life.exact", it.generation(), it.population()));
    }

    ObservableValue<String> rule() {
        return picture.map(it -> it.rule().toString());
    }

    /** Returns the populations of the latest generations that were shown. */
    ObservableValue<List<Double>> populations() {
        return populations;
    }

    /** Returns whether the pattern has died out, settled or begun to repeat. It is an empty string otherwise. */
    ObservableValue<String> fate() {
        return picture.map(it -> it.repetition()
                .map(found -> it.population().signum() == 0 ? words.get("life.died") : describe(found))
                .orElse(""));
    }

    private String describe(Repetition found) {
        if (found.distance() == 0) {
            return found.period() == 1 ? words.get("life.still") : words.format("life.repeats", found.period());
        }
        long common = BigInteger.valueOf(found.distance())
                .gcd(BigInteger.valueOf(found.period()))
                .longValue();
        String cells = found.distance() == common ? "" : Long.toString(found.distance() / common);
        String generations = found.period() == common ? "" : "/" + found.period() / common;
        return words.format("life.moves", cells + "c" + generations, found.period());
    }

    private String shortened(BigInteger number) {
        int digits = number.toString().length();
        return digits <= MOST_DIGITS
                ? words.format("number", number)
                : words.format(
                        "life.power",
                        new BigDecimal(number).movePointLeft(digits - 1).round(SHORTENED),
                        digits - 1);
    }

    private void sample(LifeWorker.Picture latest) {
        samples.tailMap(latest.generation()).clear();
        samples.put(
                latest.generation(),
                Math.min(Double.MAX_VALUE, latest.population().doubleValue()));
        if (samples.size() > MOST_SAMPLES) {
            samples.pollFirstEntry();
        }
        populations.set(List.copyOf(samples.values()));
    }
}
