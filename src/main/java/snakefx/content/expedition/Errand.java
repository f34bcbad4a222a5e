package snakefx.content.expedition;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import snakefx.content.creature.Creatures;
import snakefx.content.creature.Species;
import snakefx.content.goal.BeatBoss;
import snakefx.content.goal.Catch;
import snakefx.content.goal.EatApples;
import snakefx.content.goal.GetAcross;
import snakefx.content.goal.Objective;
import snakefx.content.goal.Practise;
import snakefx.content.goal.Survive;
import snakefx.content.twist.Coil;
import snakefx.content.twist.Dash;
import snakefx.content.twist.FarApples;
import snakefx.content.twist.Shed;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.Adjustment;

/**
 * What a room asks, and what is put into it for that.
 *
 * @param creatures in the order in which they arrive
 * @param atFirst how many of them are there from the start
 * @param apples how many lie there from the start
 * @param numbers those that the room's twists need
 */
record Errand(Objective task, List<Species> creatures, int atFirst, int apples, List<Adjustment> numbers) {
    private static final int FEAST_APPLES = 10;
    private static final int DARE_FRUIT = 2;
    private static final int BOSS_FRUIT = 1;
    private static final int GUARDS_FOR_ONE_AT_FIRST = 5;

    /** A boss feeds only a snake that needs a ring and is too short for one. */
    private static final int FED_BELOW = 9;

    private static final int HOLD_OUT_SECONDS = 35;

    /** The creatures that need not be caught, so that no room ends in a long chase after the last one. */
    private static final int SPARED = 2;

    static Errand of(Expedition run, boolean isCrossing) {
        Rng rng = run.departure().random("errand", run.room());
        int room = run.room();
        int world = room / World.ROOMS;
        List<Species> crowd = crowd(run, 9 + 3 * room / 2 + run.number(Numbers.MORE_CREATURES), rng);
        int atFirst = 3 + 3 * world;
        int apples = 5;
        if (run.sign() instanceof Sign.Boss boss) {
            int guards = boss.world().guards() + run.number(Numbers.MORE_GUARDS);
            return new Errand(
                    new BeatBoss(boss.world().boss()),
                    crowd(run, guards, rng),
                    guards / GUARDS_FOR_ONE_AT_FIRST,
                    0,
                    List.of(
                            Adjustment.to(Spoils.FRUIT, BOSS_FRUIT),
                            Adjustment.to(
                                    Creatures.FED_BELOW,
                                    boss.world().boss().twist().needs().contains(Coil.TYPE) ? FED_BELOW : 0)));
        } else if (isLesson(run)) {
            return lesson(room);
        } else if (run.sign() instanceof Sign.Feast) {
            return eating(FEAST_APPLES, 1, Collections.nCopies(3, Creatures.byId("mouse")), 2, 0);
        } else if (run.sign() instanceof Sign.Dare) {
            return eating(apples, 1, crowd, atFirst, DARE_FRUIT);
        } else if (isCrossing) {
            return new Errand(new GetAcross(), crowd, crowd.size(), 2, List.of());
        }
        return switch (rng.nextInt(4)) {
            case 0 -> eating(apples, 1, crowd, atFirst, 0);
            case 1 -> new Errand(new Survive(HOLD_OUT_SECONDS), crowd, atFirst, 1, List.of());
            default -> new Errand(new Catch(crowd.size() - SPARED), crowd, atFirst, 1, List.of());
        };
    }

    static boolean isLesson(Expedition run) {
        return run.departure().teaches()
                && run.room() < run.departure().species().twists().size();
    }

    private static Errand lesson(int room) {
        Species mouse = Creatures.byId("mouse");
        Species hedgehog = Creatures.byId("hedgehog");
        return switch (room) {
            case 0 ->
                new Errand(
                        new Practise(Coil.TYPE, Coil.CAUGHT, 2, 3),
                        List.of(hedgehog, hedgehog, hedgehog),
                        2,
                        2,
                        List.of());
            case 1 ->
                new Errand(
                        new Practise(Shed.TYPE, Shed.SHED, 1, Integer.MAX_VALUE),
                        List.of(),
                        0,
                        4,
                        List.of(Adjustment.to(Spoils.FRUIT, 4)));
            default ->
                new Errand(
                        new Practise(Dash.TYPE, Dash.STARTED, 3, Integer.MAX_VALUE),
                        List.of(mouse, mouse, mouse, mouse),
                        3,
                        2,
                        List.of());
        };
    }

    private static Errand eating(int apples, int atOnce, List<Species> creatures, int atFirst, int fruit) {
        return new Errand(
                new EatApples(apples),
                creatures,
                atFirst,
                0,
                List.of(
                        Adjustment.to(FarApples.IN_ALL, apples),
                        Adjustment.to(FarApples.AT_ONCE, atOnce),
                        Adjustment.to(Spoils.FRUIT, fruit)));
    }

    private static List<Species> crowd(Expedition run, int count, Rng rng) {
        List<Species> kinds = World.of(run.room()).creatures();
        return Stream.generate(() -> rng.pick(kinds)).limit(count).toList();
    }
}
