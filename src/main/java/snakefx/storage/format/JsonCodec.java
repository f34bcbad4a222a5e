package snakefx.storage.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import snakefx.storage.file.Problem;
import snakefx.storage.file.Problem.Kind;
import snakefx.storage.file.StorageException;

/** What every JSON file has in common: an object with a {@code format} number, and a limit on its size. */
public final class JsonCodec {
    private static final int MAX_BYTES = 64 << 20;
    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(MAX_BYTES)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private JsonCodec() {}

    /** Throws for a file that may well be sound, and so must not be treated as damaged. */
    public static <T> FileContent<T> read(Path file, Format<T> format) throws StorageException {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new StorageException(new Problem(Kind.TOO_LARGE, file, ""));
            }
            return decode(file, Files.readAllBytes(file), format);
        } catch (NoSuchFileException e) {
            return new FileContent.Missing<>();
        } catch (IOException e) {
            throw new StorageException(Problem.of(Kind.UNREADABLE, file, e));
        }
    }

    public static <T> byte[] write(T value, Format<T> format) throws IOException {
        ObjectNode json = MAPPER.createObjectNode().put("format", format.version());
        format.write(value, json);
        byte[] bytes = MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(json);
        if (bytes.length > MAX_BYTES) {
            throw new IOException("It would grow past 64 MB");
        }
        return bytes;
    }

    private static <T> FileContent<T> decode(Path file, byte[] bytes, Format<T> format) throws StorageException {
        try {
            JsonNode json = MAPPER.readTree(bytes);
            var fields = new Fields(json);
            long version = fields.longInteger("format");
            if (version > format.version() || format.newer(fields)) {
                throw new StorageException(new Problem(Kind.NEWER, file, ""));
            }
            return version < 1
                    ? new FileContent.Damaged<>("'format' is below 1")
                    : new FileContent.Good<>(format.read(fields));
        } catch (JsonProcessingException e) {

            String place = e.getLocation() == null
                    ? ""
                    : ", at line " + e.getLocation().getLineNr();
            return new FileContent.Damaged<>("it is cut off or not JSON" + place);
        } catch (IOException | IllegalArgumentException e) {
            return new FileContent.Damaged<>(String.valueOf(e.getMessage()));
        }
    }
}
