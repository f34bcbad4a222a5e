package snakefx.storage.format;

import snakefx.engine.Rules;

/** A format whose top level is a replay, so that its files can be watched and verified as any other. */
interface ReplayKind<T> extends Format<T> {
    @Override
    default int version() {
        return 1;
    }

    @Override
    default boolean newer(Fields json) {
        return json.longInteger("rulesVersion") > Rules.VERSION;
    }
}
