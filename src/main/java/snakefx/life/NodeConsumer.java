package snakefx.life;

/**
 * Receives the nodes of a quadtree as a macrocell file lists them, each after its quarters. Each call returns the
 * node's number, counted from 1. The number 0 is an empty square.
 */
public interface NodeConsumer {
    int LEAF_LEVEL = 3;

    /** Receives 8x8 cells, with a byte for each row. The top left cell is bit 0. */
    int addLeaf(long cells);

    /** Receives a square with a side of 2 to the power of {@code level}. Its quarters are in reading order. */
    int addNode(int level, int[] quarters);
}
