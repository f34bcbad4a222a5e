package snakefx.content.twist;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;

/** Some cells that never change, as the value of a variable. Its hash is quick, which a search of positions needs. */
record FixedCells(CellSet cells) {
    boolean contains(Cell cell) {
        return cells.contains(cell);
    }

    @Override
    public int hashCode() {
        return cells.size();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FixedCells region && cells.equals(region.cells);
    }
}
