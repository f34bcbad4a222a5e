package snakefx.life;

/** Takes live cells, as runs that go right from a cell. */
public interface RunConsumer {
    void add(long x, long y, long length);
}
