package snakefx.engine.grid;

import snakefx.common.IdentifiedEnum;

/** The kind of edges that a board has: solid ones, or ones that wrap round to the opposite side. */
public enum Edges implements IdentifiedEnum {
    SOLID,
    WRAP
}
