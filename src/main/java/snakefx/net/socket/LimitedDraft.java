package snakefx.net.socket;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.IncompleteHandshakeException;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.exceptions.InvalidHandshakeException;
import org.java_websocket.exceptions.LimitExceededException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.framing.DataFrame;
import org.java_websocket.framing.Framedata;
import org.java_websocket.framing.TextFrame;
import org.java_websocket.handshake.Handshakedata;

/** The WebSocket protocol, with limits on all that the other end can make this one hold or do. */
final class LimitedDraft extends Draft_6455 {
    private static final int MOST_HANDSHAKE_BYTES = 16 << 10;

    /** This counts pings, fragments and all other frames that do not end a text message. */
    private static final int MOST_OTHER_FRAMES_A_SECOND = 300;

    private final int mostMessageBytes;
    private final LongSupplier nanos;
    private final RateLimit otherFrames = new RateLimit(MOST_OTHER_FRAMES_A_SECOND, Duration.ofSeconds(1));
    private long messageBytes;

    LimitedDraft(int mostMessageBytes, LongSupplier nanos) {
        super(List.of(), mostMessageBytes);
        this.mostMessageBytes = mostMessageBytes;
        this.nanos = nanos;
    }

    @Override
    public Handshakedata translateHandshake(ByteBuffer bytes) throws InvalidHandshakeException {
        int start = bytes.position();
        try {
            return super.translateHandshake(bytes);
        } catch (IncompleteHandshakeException e) {
            if (bytes.limit() - start > MOST_HANDSHAKE_BYTES) {
                throw new InvalidHandshakeException("the handshake is too long", e);
            }
            throw e;
        }
    }

    /** The library adds a message's fragments up only at the last one, so they are counted here as they come. */
    @Override
    public void processFrame(WebSocketImpl socket, Framedata frame) throws InvalidDataException {
        if (frame instanceof DataFrame) {
            messageBytes += Math.max(1, frame.getPayloadData().remaining());
            if (messageBytes > mostMessageBytes) {
                throw new LimitExceededException("a message is over " + mostMessageBytes + " bytes", mostMessageBytes);
            }
            messageBytes = frame.isFin() ? 0 : messageBytes;
        }
        if (!(frame instanceof TextFrame && frame.isFin()) && !otherFrames.take(nanos.getAsLong())) {
            throw new InvalidDataException(CloseFrame.POLICY_VALIDATION, "too many frames");
        }
        super.processFrame(socket, frame);
    }

    @Override
    public Draft copyInstance() {
        return new LimitedDraft(mostMessageBytes, nanos);
    }
}
