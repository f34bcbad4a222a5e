package snakefx.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeapWatchTest {
    private long size = 40;
    private long live = 40;
    private int collections;
    private final HeapWatch watch = new HeapWatch(() -> size, () -> {
        size = live;
        collections++;
    });

    @Test
    void garbageIsCollectedOnceTheHeapHasGrownByAQuarter() {
        for (int second = 0; second < 110; second++) {
            size++;
            watch.check();
            assertThat(size).isLessThanOrEqualTo(50);
        }

        assertThat(collections).isEqualTo(10);
    }

    @Test
    void aHeapOfLiveObjectsIsCollectedOnlyOnce() {
        live = 400;
        size = 400;

        watch.check();
        watch.check();

        assertThat(collections).isOne();
    }
}
