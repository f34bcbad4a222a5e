package snakefx.profile;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import snakefx.storage.format.HeldSeat;

/** The token that takes a guest's seat back in one game, after a lost connection or a restart. */
public final class SeatToken {
    static final int MOST = 8;

    private static final long THIS_PROCESS = ProcessHandle.current().pid();

    private final String invitation;
    private final Drafts<HeldSeat>.Draft draft;
    private String token;

    private SeatToken(String invitation, Drafts<HeldSeat> drafts, Optional<Drafts.Kept<HeldSeat>> found) {
        this.invitation = invitation;
        draft = drafts.resume(found);
        token = found.map(kept -> kept.value().token()).orElse("");
    }

    /** Finds the token for an invitation. One that another running copy of the game has is left to that copy. */
    public static CompletableFuture<SeatToken> find(String invitation, Drafts<HeldSeat> drafts) {
        return drafts.list()
                .thenApply(all -> new SeatToken(
                        invitation,
                        drafts,
                        all.stream()
                                .filter(kept -> kept.value().invitation().equals(invitation))
                                .filter(kept -> kept.value().process() == THIS_PROCESS
                                        || ProcessHandle.of(kept.value().process())
                                                .isEmpty())
                                .findFirst()));
    }

    /** Returns the token, which is an empty string if there is none. */
    public String get() {
        return token;
    }

    public void set(String given) {
        token = given;
        draft.keep(new HeldSeat(invitation, given, THIS_PROCESS));
    }
}
