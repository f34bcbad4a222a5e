package snakefx.net;

import snakefx.common.Identified;
import snakefx.net.socket.Connection;

/** Why a host turns a guest away. */
enum Rejection implements Identified {
    WRONG_SECRET("secret", "the secret is wrong"),
    LOCKED_OUT("tries", "too many wrong secrets came from this address; try again in a minute"),
    OTHER_PROTOCOL("protocol", "the host speaks protocol " + GuestMessage.PROTOCOL),
    FULL("full", "the game is full"),
    UNDER_WAY("started", "the game is full, as its match has begun"),
    BOARD_TOO_LARGE("boards", "boards are not sent above 64x64"),
    REMOVED("removed", "the host has cleared this seat");

    private final String id;
    private final String reason;

    Rejection(String id, String reason) {
        this.id = id;
        this.reason = reason;
    }

    @Override
    public String id() {
        return id;
    }

    /** Tells the guest, and closes its connection. */
    void send(Connection connection) {
        connection.send(Json.of(new HostMessage.Refused(reason, id)).toString());
        connection.close();
    }
}
