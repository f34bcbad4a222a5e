package snakefx.ui.audio;

import snakefx.engine.state.GameEvent;

/** Plays the sounds of one game's events. */
public final class GameSounds {
    /** An apple that is eaten within this many steps of the last one continues the streak. */
    private static final int MAX_STREAK_GAP = 14;

    private final Speaker speaker;
    private int streak;
    private int streakEnds = -1;

    public GameSounds(Speaker speaker) {
        this.speaker = speaker;
    }

    public void react(GameEvent event, int step) {
        if (event instanceof GameEvent.AppleEaten) {
            streak = step <= streakEnds ? streak + 1 : 0;
            streakEnds = step + MAX_STREAK_GAP;
            speaker.play(Sound.eating(streak));
        } else if (event instanceof GameEvent.TwistEvent twist) {
            speaker.play(new Sound(twist.type().id()));
        } else if (event instanceof GameEvent.Turned) {
            speaker.play(Sound.TURN);
        } else if (event instanceof GameEvent.Died) {
            speaker.play(Sound.DEATH);
        } else if (event instanceof GameEvent.Won) {
            speaker.play(Sound.WIN);
        }
    }
}
