package snakefx.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Starts real Java processes, with the options that make a short one quickest. */
public final class Jvm {
    private Jvm() {}

    /** Returns the command that runs a class with the tests' class path. */
    public static ProcessBuilder running(Class<?> main, Object... arguments) {
        ProcessBuilder java = with("-cp", System.getProperty("java.class.path"), main.getName());
        Stream.of(arguments).map(Object::toString).forEach(java.command()::add);
        return java;
    }

    public static ProcessBuilder with(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ArrayList<>(
                List.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xlog:disable"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    }
}
