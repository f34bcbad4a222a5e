package snakefx.ui.audio;

import snakefx.engine.state.GameEvent;

/** Plays the sounds of one game's events. */
public final class GameSounds {

    private final Speaker speaker;
    private final Streak apples = new Streak(14);
    private final Streak catches = new Streak(60);

    public GameSounds(Speaker speaker) {
        this.speaker = speaker;
    }

    public void react(GameEvent event, int step) {
        if (event instanceof GameEvent.AppleEaten) {
            speaker.play(Sound.eating(apples.next(step)));
        } else if (event instanceof GameEvent.Caught) {
            speaker.play(Sound.catching(catches.next(step)));
        } else if (event instanceof GameEvent.TwistEvent twist) {
            speaker.play(Sound.of(twist.type()));
        } else if (event instanceof GameEvent.Turned) {
            speaker.play(Sound.TURN);
        } else if (event instanceof GameEvent.Died) {
            speaker.play(Sound.DEATH);
        } else if (event instanceof GameEvent.Won) {
            speaker.play(Sound.WIN);
        }
    }

    /** Counts events that each come within so many steps of the last. */
    private static final class Streak {
        private final int longestGap;
        private int length;
        private int endsAt = -1;

        Streak(int longestGap) {
            this.longestGap = longestGap;
        }

        int next(int step) {
            length = step <= endsAt ? length + 1 : 0;
            endsAt = step + longestGap;
            return length;
        }
    }
}
