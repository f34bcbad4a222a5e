package snakefx.net;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import snakefx.content.look.Skin;
import snakefx.engine.grid.Direction;
import snakefx.player.Names;
import snakefx.storage.format.Fields;

/** A message from a guest to its host. {@code docs/protocol.md} describes each. */
sealed interface GuestMessage {
    int PROTOCOL = 1;

    ObjectNode json();

    default String text() {
        return json().toString();
    }

    /**
     * Reads a message. The result is empty for a type that this version does not know.
     *
     * @throws IllegalArgumentException if it is no message, or a known one with a bad field
     */
    static Optional<GuestMessage> read(String text) {
        Fields json = Json.parse(text);
        return Optional.ofNullable(
                switch (json.text("type")) {
                    case "hello" ->
                        new Hello(
                                json.lenient("protocol", json::integer).orElse(0),
                                json.lenient("secret", json::text).orElse(""),
                                Names.cleaned(json.lenient("name", json::text).orElse("")),
                                skin(json).orElse(Skin.FREE.get(0)),
                                json.lenient("boards", json::flag).orElse(false),
                                json.lenient("token", json::text).orElse(""));
                    case "turn" ->
                        new Turn(
                                json.integer("round"),
                                json.integer("step"),
                                way(json),
                                json.lenient("id", json::integer).orElse(0));
                    case "clock" -> new Clock(json.longInteger("guest"));
                    case "wear" -> skin(json).map(Wear::new).orElse(null);
                    default -> null;
                });
    }

    private static Optional<Skin> skin(Fields json) {
        return json.lenient("skin", name -> json.choice(name, List.of(Skin.values())));
    }

    private static Direction way(Fields json) {
        List<Direction> ways = Direction.ofLetters(json.text("way"));
        if (ways.size() != 1) {
            throw new IllegalArgumentException("'way' is not one letter");
        }
        return ways.get(0);
    }

    /** Asks for a seat. The token is empty unless the guest has had one. */
    record Hello(int protocol, String secret, String name, Skin skin, boolean boards, String token)
            implements GuestMessage {
        @Override
        public ObjectNode json() {
            return Json.message("hello")
                    .put("protocol", protocol)
                    .put("secret", secret)
                    .put("name", name)
                    .put("skin", skin.id())
                    .put("boards", boards)
                    .put("token", token);
        }
    }

    /** A key press for a step. The host tells the guest the id of the last one that it has used. */
    record Turn(int round, int step, Direction way, int id) implements GuestMessage {
        @Override
        public ObjectNode json() {
            return Json.message("turn")
                    .put("round", round)
                    .put("step", step)
                    .put("way", Direction.letters(List.of(way)))
                    .put("id", id);
        }
    }

    /** Asks for the host's time. {@code guest} is the guest's own, in milliseconds. */
    record Clock(long guest) implements GuestMessage {
        @Override
        public ObjectNode json() {
            return Json.message("clock").put("guest", guest);
        }
    }

    /** Asks for another skin in the lobby. */
    record Wear(Skin skin) implements GuestMessage {
        @Override
        public ObjectNode json() {
            return Json.message("wear").put("skin", skin.id());
        }
    }
}
