package snakefx.storage.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import snakefx.common.Refusal;
import snakefx.common.RefusalException;
import snakefx.common.UnknownIdException;
import snakefx.storage.file.Disk;
import snakefx.storage.file.Problem;
import snakefx.storage.file.Problem.Kind;
import snakefx.storage.file.StorageException;

/**
 * Reads and writes what all JSON files have in common: an object with a {@code format} number, and a limit on the size.
 */
public final class JsonCodec {
    private static final int MAX_BYTES = 64 << 20;
    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(MAX_BYTES)
                            .build())
                    .build())
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);

    private JsonCodec() {}

    /**
     * Reads a file.
     *
     * @throws StorageException for a file that may well be sound, and so must not be treated as damaged
     */
    public static <T> FileContent<T> read(Path file, Format<T> format) throws StorageException {
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe has no size, so the limit is on what is read.
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new StorageException(new Problem(Kind.TOO_LARGE, file, ""));
            }
            return decode(file, bytes, format);
        } catch (NoSuchFileException e) {
            return new FileContent.Missing<>();
        } catch (IOException e) {
            throw new StorageException(Problem.of(Kind.UNREADABLE, file, e));
        }
    }

    public static <T> Disk.Content encode(T value, Format<T> format) {
        return out -> {
            ObjectNode json = MAPPER.createObjectNode().put("format", format.version());
            try {
                format.write(value, json);
            } catch (IllegalArgumentException tooLarge) {
                throw new IOException(tooLarge.getMessage(), tooLarge);
            }
            MAPPER.writerWithDefaultPrettyPrinter().writeValue(new LimitedOutput(out), json);
        };
    }

    private static <T> FileContent<T> decode(Path file, byte[] bytes, Format<T> format) throws StorageException {
        try {
            var fields = new Fields(parse(bytes, format));
            long version = fields.longInteger("format");
            if (version > format.version() || format.isNewer(fields)) {
                throw new StorageException(new Problem(Kind.NEWER, file, ""));
            }
            return version < 1
                    ? new FileContent.Damaged<>(Refusal.of("field.below", "format", 1))
                    : new FileContent.Good<>(format.read(fields));
        } catch (UnknownIdException e) {
            throw new StorageException(new Problem(Kind.UNKNOWN_CONTENT, file, Refusal.behind(e)));
        } catch (JsonProcessingException e) {
            return new FileContent.Damaged<>(
                    e.getLocation() == null
                            ? Refusal.of("json")
                            : Refusal.of("json.line", e.getLocation().getLineNr()));
        } catch (IOException | IllegalArgumentException e) {
            return new FileContent.Damaged<>(Refusal.behind(e));
        }
    }

    /** Parses a file's JSON. Any value other than an object gives an object with no fields. */
    private static ObjectNode parse(byte[] bytes, Format<?> format) throws IOException {
        ObjectNode json = MAPPER.createObjectNode();
        try (JsonParser parser = MAPPER.createParser(bytes)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return json;
            }
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                if (parser.nextToken() == JsonToken.START_ARRAY) {
                    ArrayNode list = json.putArray(name);
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        list.add(format.readListElement(MAPPER.readTree(parser)));
                    }
                } else {
                    json.set(name, MAPPER.readTree(parser));
                }
            }
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "text follows the object");
            }
        }
        return json;
    }

    /** Refuses to write a file that could not be read again. */
    private static final class LimitedOutput extends FilterOutputStream {
        private long written;

        LimitedOutput(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            written += length;
            if (written > MAX_BYTES) {
                throw new IOException(new RefusalException("file.large"));
            }
            out.write(bytes, offset, length);
        }
    }
}
