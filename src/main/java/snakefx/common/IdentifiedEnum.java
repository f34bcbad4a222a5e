package snakefx.common;

import java.util.Locale;

/**
 * An enum whose ids are the names of its constants, in small letters and with dashes. {@code StoredIdsTest} fails if a
 * constant is renamed whose id may have been stored.
 */
public interface IdentifiedEnum extends Identified {
    String name();

    @Override
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
