package snakefx.profile;

import java.util.List;
import java.util.Optional;
import snakefx.common.Message;
import snakefx.content.expedition.Choice;
import snakefx.content.expedition.Expedition;
import snakefx.player.ExpeditionBook;
import snakefx.player.ExpeditionScore;
import snakefx.replay.ExpeditionLog;
import snakefx.replay.ExpeditionRecording;
import snakefx.replay.Replay;
import snakefx.session.PlayFlow;
import snakefx.session.Run;

/** Plays an expedition for its book. A room is saved as it goes, and each choice and each room's end at once. */
public final class ExpeditionPlay {
    private final ExpeditionRecording recording;
    private final Drafts<ExpeditionLog>.Draft draft;
    private final ExpeditionRepository repository;
    private final ExpeditionBook bookBefore;
    private Optional<ExpeditionScore> score = Optional.empty();

    ExpeditionPlay(ExpeditionRecording recording, Drafts<ExpeditionLog>.Draft draft, ExpeditionRepository repository) {
        this.recording = recording;
        this.draft = draft;
        this.repository = repository;
        bookBefore = repository.book().value();
    }

    public Expedition run() {
        return recording.run();
    }

    public List<Replay> replays() {
        return recording.replays();
    }

    /** Returns the run's score, once it is entered. */
    public Optional<ExpeditionScore> score() {
        return score;
    }

    /** Returns the names of what the run has opened, once it is entered. */
    public List<Message> opened() {
        return repository.book().value().openedSince(bookBefore);
    }

    public void choose(Choice choice) {
        recording.choose(choice);
        save();
    }

    /** Saves the run as it stands, so that a kill cannot take back what the player has seen. */
    public void save() {
        draft.keep(recording.log());
        repository.saveDrafts();
    }

    /** Returns the room that is to be played now. There is none at an offer, and once the run is over. */
    public Optional<PlayFlow> room() {
        return recording.room().map(room -> new RoomPlay(Run.resumed("", room)));
    }

    void enter() {
        score = Optional.of(repository.enter(recording, draft));
    }

    private final class RoomPlay implements PlayFlow {
        private final Run room;
        private int savedSteps;

        RoomPlay(Run room) {
            this.room = room;
            savedSteps = room.game().steps();
        }

        @Override
        public Run run() {
            return room;
        }

        @Override
        public void update(long now) {
            if (room.game().steps() == savedSteps) {
                return;
            }
            savedSteps = room.game().steps();
            if (!recording.finishRoom()) {
                draft.keep(recording.log());
                return;
            }
            save();
            if (recording.run().isOver()) {
                enter();
            }
        }

        @Override
        public boolean canRestart() {
            return false;
        }

        @Override
        public boolean leadsOn() {
            return !recording.run().isOver();
        }
    }
}
