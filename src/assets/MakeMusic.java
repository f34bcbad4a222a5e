import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Writes the loops of music as WAV files into the folder that it is given. The build runs it. */
public final class MakeMusic {
    /** The sample rate, which {@code MusicMixer} also states. Every overtone here lies below half of it. */
    private static final int RATE = 16_000;

    private static final double PEAK = 0.8;

    /** Samples are multiples of this. That adds noise at -77 dB, and lets the installer compress the files better. */
    private static final int QUANTUM = 16;

    /** The order of a piece's three phrases: the question, the answer, the bridge and the answer again. */
    private static final int[] FORM = {0, 1, 2, 1};

    /** The notes of a tune, in semitones from middle C. They are two octaves of the pentatonic scale. */
    private static final Map<Character, Integer> SCALE =
            Map.of('C', 0, 'D', 2, 'E', 4, 'G', 7, 'A', 9, 'c', 12, 'd', 14, 'e', 16, 'g', 19, 'a', 21);

    /** The notes of each chord, in semitones from middle C: two for the bass, then three for the accompaniment. */
    private static final Map<String, List<Integer>> CHORDS = Map.of(
            "C", List.of(-12, -17, -5, 0, 4),
            "Am", List.of(-15, -8, -3, 0, 4),
            "F", List.of(-19, -12, -3, 0, 7),
            "G", List.of(-17, -10, -5, 2, 7),
            "Dm", List.of(-10, -15, -3, 2, 9));

    /** A note of a bar: its sign, and a dash for each further step that it is held. A dot is a rest. */
    private static final Pattern NOTE = Pattern.compile("\\w-*");

    private static final Voice BASS = new Voice(0.04, 1.6, 0.3, 0, List.of(1.0, 0.35, 0.1));
    private static final Voice PIANO = new Voice(0.015, 0.9, 0.5, 0, List.of(1.0, 0.3, 0.12, 0.04));
    private static final Voice FLUTE = new Voice(0.06, 2.5, 0.14, 0.004, List.of(1.0, 0.18, 0.08));
    private static final Voice MARIMBA = new Voice(0.008, 0.32, 0.5, 0, List.of(1.0, 0.0, 0.0, 0.3));
    private static final Voice LUTE = new Voice(0.012, 0.7, 0.35, 0, List.of(1.0, 0.7, 0.5, 0.3, 0.2, 0.1));
    private static final Voice DROP = new Voice(0.01, 0.25, 0.6, 0.008, List.of(1.0, 0.08));
    private static final Voice BELL = new Voice(0.01, 0.8, 1.4, 0, List.of(1.0, 0.1, 0.16));
    private static final Voice HUM = new Voice(0.22, 4, 0.5, 0.003, List.of(1.0, 0.06, 0.2, 0.0, 0.04));
    private static final Voice PAD = new Voice(0.5, 5, 0.8, 0.002, List.of(1.0, 0.2));

    private static final List<Piece> PIECES = List.of(
            new Piece("menu", 100, PIANO, 0, PIANO, "2.3.4.3.", "0-------", """
                    C:E-G-c--A  Am:c-A-E---  F:A-c-d--c  G:d---G---
                    C:E-G-c--A  Am:c-d-e---  G:d-c-A-G-  C:c-------
                    F:a--ge-c-  C:e--dc-G-   Dm:A-c-d-e- G:d-----..
                    """),
            new Piece("meadow", 116, FLUTE, 0, MARIMBA, ".3.4.3.4", "0--.1--.", """
                    C:g-egc-e-  F:a-gac---   C:g-egedc-  G:d--ed-..
                    C:g-egc-e-  F:a-gaa-g-   G:e-ged-ed  C:c-----..
                    Am:A-cde-e- F:c-dea---   Dm:a-ged-cd G:g---d-..
                    """),
            new Piece("orchard", 90, MARIMBA, 0, LUTE, "..3.4.", "0---..", """
                    C:cGcde-  C:gec-e-  F:dcA-cA  G:G-Ad--
                    C:cGcde-  Am:gea-e- G:dedcAG  C:c-Gc--
                    F:AcAca-  C:GcGcg-  Dm:Adedcd G:g-d-G-
                    """),
            new Piece("dunes", 104, LUTE, -1, PAD, "4-------", "0--0--1-", """
                    Am:A--e--dc Am:dcA-----  G:G--d--cd  Am:e-----..
                    Am:A--e--dc Am:deg--e--  G:d--cA-G-  Am:A-----..
                    Dm:a--g--ed Am:ege-----  Dm:d--e--dc G:dcd--G--
                    """),
            new Piece("pond", 72, DROP, 0, PAD, "3----", "0----", """
                    F:ca.g.   C:eG.c.   Dm:Ad.ed  G:g.d..
                    F:ca.g.   Am:eA.e.  G:dG.Ad   C:c.C..
                    Am:aecA.  F:gdcA.   Dm:DAde.  G:d.G..
                    """),
            new Piece("frost", 80, BELL, 1, BELL, ".2.4.3", "0-----", """
                    Am:e-c-A-  F:c---G-  C:e-c-G-  G:d-----
                    Am:e-c-A-  F:c---d-  G:A-G-D-  Am:A-----
                    F:A-cdc-   C:G-E-G-  Dm:A-ded- G:G-----
                    """),
            new Piece("night", 54, HUM, 0, DROP, "..4.", "0---", """
                    Am:E-A-  F:G--E  C:C-DE  G:D---
                    Am:E-A-  F:c--A  G:G-DG  Am:E---
                    F:A-c-   C:G-E-  Dm:D-A- G:G---
                    """),
            new Piece("mole-king", 150, LUTE, 0, MARIMBA, ".3.4.3.4", "0.1.0.1.", """
                    Am:A.A.c.A. Am:e-d-c.A. G:G.G.d.G. Am:cdA---..
                    Am:A.A.c.A. F:c-d-e.a. G:g.e.d.c. Am:A-..A...
                    Dm:d.dea.d. Am:c.cde.A. Dm:d.dea.g. G:g-e-d-G-
                    """),
            new Piece("sandworm", 138, HUM, 0, LUTE, "2..2..3.", "0..0..1.", """
                    Dm:D--E--A- Dm:GEGED--- Am:E--G--c- Am:AGAGE---
                    Dm:D--E--A- F:c--A--c- G:dcAGEG-- Dm:D-----..
                    F:a--g--e- Dm:d--e--d- Am:c--A--G- G:DEGAG---
                    """),
            new Piece("heron", 144, FLUTE, 0, DROP, "4.3.2.3.", "0--1--0-", """
                    Am:e---..ae F:c---..gc Dm:d-A-d-e- Am:A---....
                    Am:e---..ae G:g---..dg F:a-g-e-c- Am:A---....
                    C:g.e.g.a. G:g.d.g.a. F:aga.ege. G:d---G---
                    """),
            new Piece("walrus", 132, LUTE, -1, BELL, "..4...3.", "0.0.1.0.", """
                    C:c-c-G-c- F:A--cA--- C:c-c-G-e- G:d--ed---
                    C:c-c-G-c- Am:e--ge-c- G:d-G-A-G- C:c---C---
                    F:a-a-c-a- C:g-g-c-g- Dm:a-e-d-A- G:G-A-d---
                    """),
            new Piece("mongoose", 168, PIANO, 0, MARIMBA, "23432343", "0.00.01.", """
                    Am:AcAeAcAE Am:AcAea-g- F:cdcacdcA G:G-d-g-d-
                    Am:AcAeAcAE Dm:dedadedA G:gedcdcAG Am:A-E-A-..
                    F:a--a--g- G:g--g--e- Dm:d-e-a-e- G:gagedcAG
                    """));

    /**
     * An instrument. Its times are in seconds.
     *
     * @param decay the time in which a held note falls to about a third. Overtones fall faster
     * @param vibrato the share by which the pitch wavers
     * @param harmonics the strength of the fundamental and of each overtone
     */
    private record Voice(double attack, double decay, double release, double vibrato, List<Double> harmonics) {}

    /** A note that is held for a number of frames, and then rings on for its voice's release. */
    private record Note(Voice voice, int semitones, int frames) {
        private static final double VIBRATO_HERTZ = 5;

        double[] samples() {
            double hertz = 261.63 * Math.pow(2, semitones / 12.0);
            double seconds = (double) frames / RATE + voice.release();
            double[] samples = new double[(int) (seconds * RATE)];
            Arrays.setAll(samples, frame -> {
                double age = (double) frame / RATE;
                double waver = voice.vibrato() * Math.sin(2 * Math.PI * VIBRATO_HERTZ * age) / VIBRATO_HERTZ;
                return ease(age / voice.attack())
                        * ease((seconds - age) / voice.release())
                        * tone(hertz * (2 * Math.PI * age + waver), age);
            });
            return samples;
        }

        private double tone(double phase, double age) {
            double sum = 0;
            for (int i = 0; i < voice.harmonics().size(); i++) {
                sum += voice.harmonics().get(i)
                        * Math.sin((i + 1) * phase)
                        * Math.exp(-age * (1 + i / 2.0) / voice.decay());
            }
            return sum;
        }

        /** Rises smoothly from 0 to 1, and stays there. */
        private static double ease(double share) {
            return (1 - Math.cos(Math.PI * Math.min(1, share))) / 2;
        }
    }

    /**
     * A piece of music. Each sign of a bar is one step, which is half a beat.
     *
     * @param tempo the beats a minute
     * @param octave the octaves by which the tune and a high accompaniment are raised
     * @param figure the accompaniment of every bar, as places in the bar's chord
     * @param bass the bass of every bar, likewise
     * @param phrases a line for each phrase. A bar is its chord, a colon and its tune
     */
    private record Piece(
            String id, int tempo, Voice lead, int octave, Voice backing, String figure, String bass, String phrases) {
        double[] samples() {
            List<String> lines = phrases.lines().toList();
            List<String> bars = Arrays.stream(FORM)
                    .mapToObj(lines::get)
                    .flatMap(Pattern.compile(" +")::splitAsStream)
                    .toList();
            var loop = new Loop(RATE * 30 / tempo, bass.length(), bars.size());
            for (int bar = 0; bar < bars.size(); bar++) {
                String[] chordAndTune = bars.get(bar).split(":");
                List<Integer> chord = CHORDS.get(chordAndTune[0]);
                loop.add(bar, chordAndTune[1], lead, 1, sign -> SCALE.get(sign) + 12 * octave);
                loop.add(bar, figure, backing, 0.26, sign -> chord.get(sign - '0') + 12 * Math.max(0, octave));
                loop.add(bar, bass, BASS, 0.5, sign -> chord.get(sign - '0'));
            }
            return loop.samples;
        }
    }

    /** The samples of a loop. What rings on past the end is added to the start, so that the seam cannot be heard. */
    private static final class Loop {
        /** Every note comes again softly after so many steps. */
        private static final int ECHO_STEPS = 1;

        private static final double ECHO_VOLUME = 0.16;

        /** The volume of a note that does not begin its bar. */
        private static final double UNSTRESSED = 0.85;

        private final Map<Note, double[]> rendered = new HashMap<>();
        private final int stepFrames;
        private final int barSteps;
        private final double[] samples;

        Loop(int stepFrames, int barSteps, int bars) {
            this.stepFrames = stepFrames;
            this.barSteps = barSteps;
            samples = new double[stepFrames * barSteps * bars];
        }

        void add(int bar, String signs, Voice voice, double volume, ToIntFunction<Character> pitch) {
            if (signs.length() != barSteps) {
                throw new IllegalArgumentException("the bar " + signs + " does not have " + barSteps + " steps");
            }
            NOTE.matcher(signs).results().forEach(match -> {
                var note = new Note(
                        voice,
                        pitch.applyAsInt(match.group().charAt(0)),
                        match.group().length() * stepFrames);
                int step = bar * barSteps + match.start();
                double stressed = match.start() == 0 ? volume : volume * UNSTRESSED;
                mix(note, step, stressed);
                mix(note, step + ECHO_STEPS, stressed * ECHO_VOLUME);
            });
        }

        private void mix(Note note, int step, double volume) {
            double[] sound = rendered.computeIfAbsent(note, Note::samples);
            for (int frame = 0; frame < sound.length; frame++) {
                samples[(step * stepFrames + frame) % samples.length] += volume * sound[frame];
            }
        }
    }

    private MakeMusic() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (Piece piece : PIECES) {
            write(folder.resolve(piece.id() + ".wav"), piece.samples());
        }
    }

    private static void write(Path file, double[] samples) throws IOException {
        double scale = PEAK
                * Short.MAX_VALUE
                / Arrays.stream(samples).map(Math::abs).max().orElseThrow();
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (double sample : samples) {
            bytes.putShort((short) (Math.round(sample * scale / QUANTUM) * QUANTUM));
        }
        var format = new AudioFormat(RATE, Short.SIZE, 1, true, false);
        var stream = new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, samples.length);
        AudioSystem.write(stream, AudioFileFormat.Type.WAVE, file.toFile());
    }
}
