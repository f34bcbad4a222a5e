package snakefx.net;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Optional;
import snakefx.common.Names;
import snakefx.common.RefusalException;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;

/** A message from a guest to its host. {@code docs/protocol.md} describes each, by the names that it has here. */
sealed interface GuestMessage {
    int PROTOCOL = 1;

    static Optional<GuestMessage> read(String text) {
        return Json.read(Json.parse(text), GuestMessage.class);
    }

    /** Asks for a seat. Any field may be left out. The token is empty unless the guest has had one. */
    record Hello(
            @JsonSetter(nulls = Nulls.AS_EMPTY) int protocol,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String secret,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String name,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String skin,
            @JsonSetter(nulls = Nulls.AS_EMPTY) boolean boards,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String token)
            implements GuestMessage {
        public Hello {
            name = Names.cleaned(name);
        }
    }

    /** An input for a step. The host tells the guest the id of the last one that it has used. */
    interface Press {
        int round();

        int step();

        int id();

        Input key();
    }

    /** A steering key.  */
    record Turn(
            int round,
            int step,
            String way,
            @JsonSetter(nulls = Nulls.AS_EMPTY) int id) implements GuestMessage, Press {
        public Turn {
            if (Direction.ofLetters(way).size() != 1) {
                throw new RefusalException("field.wrong", "way");
            }
        }

        @Override
        public Direction key() {
            return Direction.ofLetters(way).get(0);
        }
    }

    record Dash(
            int round,
            int step,
            boolean down,
            @JsonSetter(nulls = Nulls.AS_EMPTY) int id) implements GuestMessage, Press {
        @Override
        public DashKey key() {
            return DashKey.of(down);
        }
    }

    /** Asks for the host's time. {@code guest} is the guest's own, in milliseconds. */
    record Clock(long guest) implements GuestMessage {}

    /** Asks for another skin in the lobby. */
    record Wear(@JsonSetter(nulls = Nulls.AS_EMPTY) String skin) implements GuestMessage {}
}
