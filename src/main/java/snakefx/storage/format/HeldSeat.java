package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * The seat that this computer has in another's game.
 *
 * @param process the id of the copy of the game that took it
 */
public record HeldSeat(String invitation, String token, long process) {
    /** The format of a seat's draft. */
    public static final class Json implements Format<HeldSeat> {

        @Override
        public HeldSeat read(Fields json) {
            return new HeldSeat(json.text("invitation"), json.text("token"), json.longInteger("process"));
        }

        @Override
        public void write(HeldSeat value, ObjectNode json) {
            json.put("invitation", value.invitation())
                    .put("token", value.token())
                    .put("process", value.process());
        }
    }
}
