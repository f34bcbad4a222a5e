package snakefx.life;

/** Receives live cells as horizontal runs, each given by its leftmost cell and its length. */
public interface RunConsumer {
    void add(long x, long y, long length);
}
