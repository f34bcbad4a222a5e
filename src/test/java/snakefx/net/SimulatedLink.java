package snakefx.net;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import snakefx.net.socket.Connection;

/** A connection in memory. Messages arrive in their order, each after a delay on the test's clock. */
final class SimulatedLink {
    private record Packet(long arrival, Optional<String> text) {}

    final End hostEnd = new End();
    final End guestEnd = new End();
    boolean answersPings = true;

    private final String address;
    private final LongSupplier nanos;
    private final LongSupplier delay;
    private long stalledUntil;

    SimulatedLink(String address, LongSupplier nanos, LongSupplier delay) {
        this.address = address;
        this.nanos = nanos;
        this.delay = delay;
    }

    /** Lets nothing through for a time, after which all that was sent arrives. */
    void stall(long millis) {
        stalledUntil = nanos.getAsLong() + TimeUnit.MILLISECONDS.toNanos(millis);
    }

    final class End implements Connection.Accepted {
        final List<String> sent = new ArrayList<>();
        private final Deque<Packet> inbox = new ArrayDeque<>();
        String closedFor = "";
        private boolean isClosed;
        private boolean hasPong;

        @Override
        public String address() {
            return address;
        }

        @Override
        public void send(String message) {
            if (!isClosed) {
                sent.add(message);
                deliver(Optional.of(message));
            }
        }

        @Override
        public Optional<String> receive() {
            return arrived()
                    .filter(packet -> packet.text().isPresent())
                    .flatMap(any -> inbox.remove().text());
        }

        @Override
        public boolean isClosed() {
            return isClosed
                    || arrived().filter(packet -> packet.text().isEmpty()).isPresent();
        }

        @Override
        public void close() {
            isClosed = true;
            deliver(Optional.empty());
        }

        @Override
        public void cutOff(String reason) {
            closedFor = reason;
            close();
        }

        @Override
        public void ping() {
            hasPong = answersPings && nanos.getAsLong() >= stalledUntil;
        }

        @Override
        public boolean takePong() {
            boolean had = hasPong;
            hasPong = false;
            return had;
        }

        private void deliver(Optional<String> text) {
            (this == hostEnd ? guestEnd : hostEnd).inbox.add(new Packet(nanos.getAsLong() + delay.getAsLong(), text));
        }

        private Optional<Packet> arrived() {
            return Optional.ofNullable(inbox.peek())
                    .filter(packet -> nanos.getAsLong() >= Math.max(packet.arrival(), stalledUntil));
        }
    }
}
