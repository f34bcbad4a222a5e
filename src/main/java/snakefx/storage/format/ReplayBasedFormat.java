package snakefx.storage.format;

import snakefx.engine.Rules;
import snakefx.replay.Replay;

/** A format whose top level is a replay, so that its files can be watched and verified like any other. */
interface ReplayBasedFormat<T> extends Format<T> {
    /** Returns the replay that stands at the top level of the file. */
    Replay topLevel(T value);

    @Override
    default int versionOf(T value) {
        return FirstRelease.knows(topLevel(value).setup()) ? 1 : 2;
    }

    @Override
    default boolean isNewer(Fields json) {
        return json.longInteger("rulesVersion") > Rules.VERSION;
    }
}
