package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import snakefx.content.Setup;
import snakefx.content.match.MatchKind;
import snakefx.engine.Rules;
import snakefx.input.Device;
import snakefx.player.Lineup;

/** Reads and writes a line-up, for the settings and for the guests of a lobby. A free seat is null. */
public final class LineupJson {
    private LineupJson() {}

    public static Lineup read(Fields json) {
        return read(json, LineupJson::readOptions);
    }

    public static Lineup read(Fields json, Function<Fields, Setup> optionsReader) {
        List<Optional<Lineup.Seat>> seats = json.objects("seats").stream()
                .map(seat -> Optional.of(seat).filter(it -> !it.node().isNull()).map(LineupJson::readSeat))
                .toList();
        return new Lineup(
                optionsReader.apply(json.object("options")),
                json.choice("kind", List.of(MatchKind.values())),
                json.integer("roundsToWin"),
                seats,
                json.optional("keepsSize", json::flag).orElse(false));
    }

    public static Setup readOptions(Fields json) {
        return SetupJson.read(json, Rules.VERSION).alone();
    }

    public static void write(Lineup lineup, ObjectNode json) {
        SetupJson.write(lineup.options(), json.putObject("options"));
        ArrayNode seats = json.put("kind", lineup.kind().id())
                .put("roundsToWin", lineup.roundsToWin())
                .put("keepsSize", lineup.keepsSize())
                .putArray("seats");
        lineup.seats().forEach(seat -> seat.ifPresentOrElse(it -> writeSeat(it, seats.addObject()), seats::addNull));
    }

    private static Lineup.Seat readSeat(Fields json) {
        return new Lineup.Seat(
                SetupJson.readPlayer(json),
                json.optional("device", name -> json.choice(name, List.of(Device.values()))));
    }

    private static void writeSeat(Lineup.Seat seat, ObjectNode json) {
        SetupJson.writePlayer(seat.player(), json);
        seat.device().ifPresent(device -> json.put("device", device.id()));
    }
}
