import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Writes the game's sounds as WAV files into the folder that it is given. The build runs it. */
public final class MakeSounds {
    private static final int RATE = 44_100;
    private static final double ATTACK = 0.004;

    /** Silence at the end, as some sound servers cut off the last of a short clip. */
    private static final double TAIL = 0.03;

    /** A major scale, in semitones: one note for each apple of a quick run. */
    private static final int[] SCALE = {0, 2, 4, 5, 7, 9, 11, 12};

    /** The notes of the three stars, which rise through the chord of C major. */
    private static final int[] STARS = {16, 19, 24};

    /** A soft, plucked note that glides between two pitches, which are semitones from middle C. */
    private record Note(double start, double seconds, double from, double to, double volume) {
        double sampleAt(double time) {
            double age = time - start;
            if (age < 0 || age >= seconds) {
                return 0;
            }
            double sweep = (hertz(to) - hertz(from)) / seconds;
            double phase = 2 * Math.PI * (hertz(from) * age + sweep * age * age / 2);
            double left = 1 - age / seconds;
            double tone = Math.sin(phase) + 0.3 * left * Math.sin(2 * phase) + 0.1 * left * Math.sin(3 * phase);
            return volume * Math.min(1, age / ATTACK) * left * left * tone;
        }

        private static double hertz(double semitones) {
            return 261.63 * Math.pow(2, semitones / 12);
        }
    }

    private MakeSounds() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (int i = 0; i < SCALE.length; i++) {
            int pitch = 7 + SCALE[i];
            write(
                    folder.resolve("eat-" + (i + 1) + ".wav"),
                    new Note(0, 0.06, pitch - 7, pitch, 0.25),
                    held(0.04, 0.15, pitch + 5, 0.28));
            write(
                    folder.resolve("catch-" + (i + 1) + ".wav"),
                    new Note(0, 0.07, -8, -16, 0.26),
                    new Note(0.03, 0.07, pitch, pitch + 7, 0.2),
                    held(0.09, 0.22, pitch + 12, 0.22));
        }
        write(
                folder.resolve("reward.wav"),
                held(0, 0.08, 19, 0.2),
                held(0.06, 0.08, 24, 0.2),
                held(0.12, 0.2, 28, 0.16));
        write(folder.resolve("sick.wav"), new Note(0, 0.14, 4, -2, 0.22), new Note(0.12, 0.24, 1, -7, 0.22));
        write(folder.resolve("helmet-on.wav"), held(0, 0.07, 12, 0.2), held(0.06, 0.16, 19, 0.2));
        write(folder.resolve("helmet-broke.wav"), new Note(0, 0.05, 31, 19, 0.2), new Note(0.02, 0.22, 0, -12, 0.3));
        write(folder.resolve("crate-opened.wav"), new Note(0, 0.06, -5, 0, 0.25), held(0.05, 0.14, 16, 0.2));
        write(folder.resolve("crate-broke.wav"), new Note(0, 0.07, -2, -10, 0.28), new Note(0.07, 0.14, -7, -17, 0.26));
        write(folder.resolve("turn.wav"), new Note(0, 0.04, -3, -6, 0.08));
        write(folder.resolve("menu.wav"), held(0, 0.05, 16, 0.1));
        write(folder.resolve("death.wav"), new Note(0, 0.12, -10, -24, 0.3), new Note(0.06, 0.4, -1, -15, 0.22));
        write(
                folder.resolve("best.wav"),
                held(0, 0.18, 12, 0.2),
                held(0.09, 0.18, 16, 0.2),
                held(0.18, 0.45, 19, 0.18),
                held(0.18, 0.45, 24, 0.1));
        write(
                folder.resolve("win.wav"),
                held(0, 0.2, 7, 0.2),
                held(0.11, 0.2, 12, 0.2),
                held(0.22, 0.2, 16, 0.2),
                held(0.33, 0.2, 19, 0.2),
                held(0.48, 0.5, 12, 0.12),
                held(0.48, 0.5, 16, 0.12),
                held(0.48, 0.5, 24, 0.14));
        write(folder.resolve("silence.wav"), held(0, 0.05, 0, 0));
        writePrizes(folder);
        writeHelps(folder);
        writeDangers(folder);
        writeGoals(folder);
        writeCreatures(folder);
        writeBosses(folder);
        writeArena(folder);
    }

    private static void writeArena(Path folder) throws IOException {
        write(folder.resolve("nibbled.wav"), new Note(0, 0.05, 12, 16, 0.12));
        write(folder.resolve("grew.wav"), new Note(0, 0.05, 12, 19, 0.16), held(0.04, 0.1, 24, 0.16));
        write(
                folder.resolve("snake-cut-off.wav"),
                new Note(0, 0.1, -3, -15, 0.28),
                held(0.08, 0.1, 16, 0.2),
                held(0.16, 0.28, 23, 0.2));
        write(
                folder.resolve("crown-taken.wav"),
                held(0, 0.1, 19, 0.18),
                held(0.1, 0.1, 19, 0.18),
                held(0.2, 0.4, 26, 0.2));
    }

    private static void writeHelps(Path folder) throws IOException {
        write(folder.resolve("perk-fired.wav"), held(0, 0.05, 26, 0.08), held(0.04, 0.1, 31, 0.08));
        write(folder.resolve("helmet-lost.wav"), new Note(0, 0.05, 31, 19, 0.2), new Note(0.02, 0.3, 0, -15, 0.3));
        write(folder.resolve("sapper-blast.wav"), new Note(0, 0.16, 2, -14, 0.26));
        write(
                folder.resolve("burrows-opened.wav"),
                new Note(0, 0.1, -8, 0, 0.22),
                held(0.1, 0.12, 12, 0.18),
                held(0.2, 0.3, 19, 0.18));
        write(folder.resolve("dash-started.wav"), new Note(0, 0.13, -3, 17, 0.11));
        write(folder.resolve("scale-taken.wav"), new Note(0, 0.09, 19, 26, 0.14));
        write(
                folder.resolve("coil-caught.wav"),
                new Note(0, 0.09, -5, 7, 0.18),
                held(0.08, 0.1, 16, 0.14),
                held(0.14, 0.1, 19, 0.14),
                held(0.2, 0.26, 24, 0.15));
        write(
                folder.resolve("key-taken.wav"),
                held(0, 0.06, 28, 0.15),
                held(0.05, 0.06, 24, 0.15),
                held(0.1, 0.2, 31, 0.14));
        write(
                folder.resolve("door-opened.wav"),
                new Note(0, 0.04, 19, 12, 0.18),
                new Note(0.06, 0.16, -8, 0, 0.24),
                held(0.18, 0.2, 12, 0.18));
        write(folder.resolve("mirror-ate.wav"), new Note(0, 0.06, 26, 19, 0.13), held(0.06, 0.16, 24, 0.13));
        write(folder.resolve("thorns-broke.wav"), new Note(0, 0.03, 28, 16, 0.16), new Note(0.04, 0.05, 23, 7, 0.16));
        write(folder.resolve("magnet-pull.wav"), new Note(0, 0.08, 0, 7, 0.07));
        write(folder.resolve("ice-slide.wav"), new Note(0, 0.12, 28, 31, 0.05), held(0.02, 0.08, 36, 0.03));
        write(folder.resolve("trail-drawn-in.wav"), new Note(0, 0.16, 19, 0, 0.14), held(0.13, 0.07, 0, 0.16));
    }

    private static void writeDangers(Path folder) throws IOException {
        write(
                folder.resolve("shed-skin.wav"),
                new Note(0, 0.12, -7, -19, 0.28),
                held(0.08, 0.06, 28, 0.1),
                held(0.14, 0.06, 24, 0.1),
                held(0.2, 0.1, 19, 0.1));
        write(
                folder.resolve("mine-lit.wav"),
                new Note(0, 0.05, 12, 29, 0.14),
                held(0.07, 0.07, 23, 0.18),
                held(0.16, 0.1, 23, 0.18));
        // Low notes that lie close together beat against each other, which makes the rumble.
        write(
                folder.resolve("blast.wav"),
                new Note(0, 0.07, 19, -12, 0.2),
                new Note(0, 0.45, -12, -29, 0.24),
                new Note(0.03, 0.4, -10, -27, 0.14),
                new Note(0.06, 0.3, -7, -25, 0.1));
        write(
                folder.resolve("hunger-pang.wav"),
                new Note(0, 0.1, -8, -3, 0.22),
                new Note(0.08, 0.1, -5, -10, 0.22),
                new Note(0.16, 0.16, -7, -13, 0.22));
        write(folder.resolve("water-warning.wav"), new Note(0, 0.09, 7, 19, 0.2), new Note(0.15, 0.09, 7, 19, 0.2));
        write(
                folder.resolve("water-rose.wav"),
                new Note(0, 0.4, -17, -5, 0.22),
                new Note(0.06, 0.08, 0, 9, 0.14),
                new Note(0.15, 0.08, 4, 12, 0.14),
                new Note(0.24, 0.1, 7, 16, 0.14));
        write(folder.resolve("rush-tick.wav"), held(0, 0.04, 24, 0.09));
    }

    private static void writeGoals(Path folder) throws IOException {
        write(
                folder.resolve("exit-opened.wav"),
                held(0, 0.12, 7, 0.2),
                held(0.08, 0.12, 14, 0.2),
                held(0.16, 0.36, 19, 0.17),
                held(0.16, 0.36, 26, 0.09));
        write(
                folder.resolve("rival-back.wav"),
                new Note(0, 0.1, -5, 4, 0.2),
                held(0.11, 0.08, 4, 0.18),
                held(0.2, 0.16, 9, 0.18));
        write(folder.resolve("bump.wav"), new Note(0, 0.1, -5, -12, 0.24));
        write(folder.resolve("undo.wav"), held(0, 0.05, 12, 0.11), held(0.04, 0.07, 7, 0.11));
    }

    private static void writePrizes(Path folder) throws IOException {
        for (int i = 0; i < STARS.length; i++) {
            double seconds = 0.3 + 0.1 * i;
            write(
                    folder.resolve("star-" + (i + 1) + ".wav"),
                    held(0, seconds, STARS[i], 0.24),
                    held(0.04, seconds, STARS[i] + 12, 0.08));
        }
        write(
                folder.resolve("unlock.wav"),
                held(0, 0.14, 9, 0.18),
                held(0.07, 0.14, 14, 0.18),
                held(0.14, 0.14, 19, 0.18),
                held(0.21, 0.14, 21, 0.18),
                held(0.32, 0.55, 16, 0.1),
                held(0.32, 0.55, 24, 0.16),
                held(0.4, 0.45, 31, 0.06));
    }

    private static Note held(double start, double seconds, double pitch, double volume) {
        return new Note(start, seconds, pitch, pitch, volume);
    }

    private static void write(Path file, Note... notes) throws IOException {
        double end = Stream.of(notes)
                .mapToDouble(note -> note.start() + note.seconds())
                .max()
                .orElseThrow();
        int frames = (int) ((end + TAIL) * RATE);
        ByteBuffer samples = ByteBuffer.allocate(frames * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int frame = 0; frame < frames; frame++) {
            double level = 0;
            for (Note note : notes) {
                level += note.sampleAt((double) frame / RATE);
            }
            samples.putShort((short) Math.round(Math.max(-1, Math.min(1, level)) * Short.MAX_VALUE));
        }
        var format = new AudioFormat(RATE, Short.SIZE, 1, true, false);
        var stream = new AudioInputStream(new ByteArrayInputStream(samples.array()), format, frames);
        AudioSystem.write(stream, AudioFileFormat.Type.WAVE, file.toFile());
    }

    private static void writeCreatures(Path folder) throws IOException {
        write(folder.resolve("shoved.wav"), new Note(0, 0.09, -14, -11, 0.2));
        write(folder.resolve("landed.wav"), new Note(0, 0.08, -12, -24, 0.28));
        write(folder.resolve("slipped-out.wav"), new Note(0, 0.24, 0, 19, 0.16));
        write(folder.resolve("gate-opened.wav"), new Note(0, 0.05, -5, -5, 0.2), new Note(0.04, 0.16, 0, 12, 0.16));
        write(folder.resolve("gate-closed.wav"), new Note(0, 0.12, 7, -5, 0.14), held(0.11, 0.08, -12, 0.24));
        write(
                folder.resolve("bars-raised.wav"),
                held(0, 0.06, 7, 0.16),
                held(0.06, 0.06, 12, 0.16),
                held(0.12, 0.06, 16, 0.16),
                held(0.18, 0.25, 19, 0.16));
        write(
                folder.resolve("creature-dazed.wav"),
                new Note(0, 0.07, -5, -17, 0.26),
                held(0.08, 0.07, 28, 0.08),
                held(0.15, 0.07, 24, 0.08),
                held(0.22, 0.1, 28, 0.07));
        write(folder.resolve("creature-charged.wav"), new Note(0, 0.2, -7, 10, 0.12));
        write(
                folder.resolve("mouse-squeaked.wav"),
                new Note(0, 0.04, 31, 35, 0.06),
                new Note(0.06, 0.05, 33, 37, 0.06));
        write(folder.resolve("hedgehog-rolled.wav"), new Note(0, 0.09, 9, 0, 0.09));
        write(folder.resolve("scorpion-stung.wav"), new Note(0, 0.05, 26, 10, 0.11));
        write(folder.resolve("mole-dug.wav"), new Note(0, 0.06, -14, -9, 0.2), new Note(0.06, 0.08, -9, 2, 0.18));
        write(folder.resolve("frog-hopped.wav"), new Note(0, 0.05, -10, -7, 0.15), new Note(0.05, 0.12, -5, 12, 0.12));
        write(folder.resolve("body-cut.wav"), new Note(0, 0.03, 30, 21, 0.18), new Note(0.06, 0.04, 27, 12, 0.2));
        write(folder.resolve("snowball-burst.wav"), new Note(0, 0.07, -3, -14, 0.1));
        write(
                folder.resolve("web-spun.wav"),
                held(0, 0.06, 24, 0.06),
                held(0.04, 0.06, 27, 0.06),
                held(0.08, 0.1, 30, 0.06));
        write(folder.resolve("owl-struck.wav"), new Note(0, 0.12, 5, 3, 0.16), new Note(0.15, 0.22, 2, -2, 0.16));
    }

    private static void writeBosses(Path folder) throws IOException {
        write(
                folder.resolve("boss-roared.wav"),
                new Note(0, 0.6, -19, -12, 0.22),
                new Note(0.02, 0.6, -18, -10, 0.18),
                new Note(0.3, 0.4, -9, -22, 0.16));
        write(
                folder.resolve("pillar-hit.wav"),
                new Note(0, 0.2, -12, -26, 0.28),
                new Note(0.02, 0.06, 31, 24, 0.1),
                new Note(0.09, 0.08, 28, 17, 0.1));
        write(
                folder.resolve("sandworm-burrowed.wav"),
                new Note(0, 0.3, -17, -24, 0.22),
                new Note(0.03, 0.25, -15, -23, 0.16));
        write(
                folder.resolve("heron-stabbed.wav"),
                new Note(0, 0.08, 31, 0, 0.16),
                new Note(0.07, 0.15, -10, -22, 0.28));
        write(
                folder.resolve("walrus-splashed.wav"),
                new Note(0, 0.2, -12, -19, 0.22),
                new Note(0.08, 0.07, 2, 12, 0.12),
                new Note(0.16, 0.07, 5, 17, 0.1));
        write(folder.resolve("icicle-fell.wav"), new Note(0, 0.08, 35, 31, 0.06));
        write(
                folder.resolve("mongoose-leapt.wav"),
                new Note(0, 0.05, 14, 21, 0.14),
                new Note(0.06, 0.05, 14, 21, 0.14),
                new Note(0.12, 0.1, 17, 5, 0.14));
        String[] bosses = {"mole-king", "sandworm", "heron", "walrus", "mongoose"};
        int[] voices = {4, -5, 14, -10, 9};
        for (int i = 0; i < bosses.length; i++) {
            int pitch = voices[i];
            write(
                    folder.resolve(bosses[i] + "-entered.wav"),
                    new Note(0, 0.7, -19, -12, 0.16),
                    new Note(0, 0.3, pitch - 12, pitch - 5, 0.14),
                    new Note(0.25, 0.5, pitch - 5, pitch - 7, 0.16));
            write(
                    folder.resolve(bosses[i] + "-beaten.wav"),
                    new Note(0, 0.3, -12, -26, 0.16),
                    new Note(0.3, 0.15, pitch, pitch - 2, 0.14),
                    new Note(0.45, 0.15, pitch - 2, pitch - 4, 0.14),
                    new Note(0.6, 0.45, pitch - 4, pitch - 16, 0.16));
        }
    }
}
