package snakefx.storage.format;

import snakefx.engine.Rules;

/** A format whose top level is a replay, so that its files can be watched and verified like any other. */
interface ReplayBasedFormat<T> extends Format<T> {

    @Override
    default int version() {
        return 3;
    }

    @Override
    default boolean isNewer(Fields json) {
        return json.longInteger("rulesVersion") > Rules.VERSION;
    }
}
