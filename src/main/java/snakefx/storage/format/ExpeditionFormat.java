package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.OptionalInt;
import snakefx.common.Identified;
import snakefx.common.Message;
import snakefx.common.RefusalException;
import snakefx.content.expedition.Choice;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.content.perk.Perks;
import snakefx.engine.Rules;
import snakefx.engine.state.Status;
import snakefx.replay.ExpeditionLog;
import snakefx.replay.Replay;
import snakefx.replay.Turns;

/** The format of an expedition's replay, and of the one that waits to be continued. */
public final class ExpeditionFormat implements ReplayBasedFormat<ExpeditionLog> {
    /** The field that tells this format from that of other replays. */
    static final String EXPEDITION = "expedition";

    /** The limit on the steps of all rooms, which is more than a day of play. */
    private static final int MOST_STEPS = 1_000_000;

    private static final String DEAL = "deal";
    private static final String PASS = "pass";
    private static final String TAKE = "take";

    @Override
    public ExpeditionLog read(Fields json) {
        Fields start = json.object(EXPEDITION);
        List<ExpeditionLog.Played> rooms =
                json.objects("rooms").stream().map(ExpeditionFormat::readRoom).toList();
        long steps = rooms.stream()
                .mapToLong(room -> Math.abs((long) room.end().steps()))
                .sum();
        if (steps > MOST_STEPS) {
            throw new RefusalException("steps", steps, Message.of("number", MOST_STEPS));
        }
        return new ExpeditionLog(
                new Departure(
                        start.longInteger("seed"),
                        start.choice("species", List.of(SnakeSpecies.values())),
                        start.integer("rank"),
                        start.choices("deck", Perks.ALL),
                        start.flag("teaches")),
                json.objects("choices").stream()
                        .map(ExpeditionFormat::readChoice)
                        .toList(),
                rooms);
    }

    @Override
    public void write(ExpeditionLog log, ObjectNode json) {
        Departure departure = log.departure();
        ArrayNode deck = json.put("rulesVersion", Rules.VERSION)
                .putObject(EXPEDITION)
                .put("seed", departure.seed())
                .put("species", departure.species().id())
                .put("rank", departure.rank())
                .put("teaches", departure.teaches())
                .putArray("deck");
        departure.deck().forEach(perk -> deck.add(perk.id()));
        ArrayNode choices = json.putArray("choices");
        log.choices().forEach(choice -> writeChoice(choice, choices.addObject()));
        ArrayNode rooms = json.putArray("rooms");
        log.rooms()
                .forEach(room -> rooms.addObject()
                        .put("status", room.end().status().id())
                        .put("steps", room.end().steps())
                        .put("score", room.end().score())
                        .put("digest", room.end().digest())
                        .put("turns", room.turns().text()));
    }

    private static ExpeditionLog.Played readRoom(Fields json) {
        Status status = json.choice("status", List.of(Status.values()));
        return new ExpeditionLog.Played(
                new Turns(json.text("turns")),
                new Replay.End(
                        status,
                        json.integer("steps"),
                        json.integer("score"),
                        status == Status.WON ? OptionalInt.of(0) : OptionalInt.empty(),
                        json.text("digest")));
    }

    private static Choice readChoice(Fields json) {
        return switch (json.<Identified>choice("do", List.of(() -> TAKE, () -> DEAL, () -> PASS))
                .id()) {
            case TAKE -> new Choice.Take(json.text("ware"), json.optional("for", name -> json.choice(name, Perks.ALL)));
            case DEAL -> new Choice.DealAgain();
            default -> new Choice.Pass();
        };
    }

    private static void writeChoice(Choice choice, ObjectNode json) {
        if (choice instanceof Choice.Take take) {
            json.put("do", TAKE).put("ware", take.ware());
            take.replaced().ifPresent(perk -> json.put("for", perk.id()));
        } else {
            json.put("do", choice instanceof Choice.DealAgain ? DEAL : PASS);
        }
    }
}
