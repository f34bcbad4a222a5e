package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import snakefx.common.Names;
import snakefx.content.MatchSetup;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.LevelReader;
import snakefx.content.look.Skin;
import snakefx.content.match.MatchKind;
import snakefx.content.match.Player;

/**
 * Reads and writes the game options inside a file, without the seed. A level is stored whole, so its own file may move
 * or change.
 */
final class SetupJson {
    private SetupJson() {}

    static Setup read(Fields json, int rulesVersion) {
        // The options come first, so that an unknown twist is not taken for a mistake in the level's keys.
        Setup options = Setup.of(
                OptionsJson.read(json),
                json.optional("level", json::object)
                        .map(level -> LevelReader.parse(level.text("text"), level.text("name"))),
                rulesVersion);
        // Up to format 2, a match may be given by its rivals alone.
        List<Rival> rivals = json.choices("rivals", List.of(Rival.values()));
        return json.optional("match", json::object)
                .map(SetupJson::readMatch)
                .or(() -> Optional.of(rivals).filter(any -> !any.isEmpty()).map(MatchSetup::against))
                .map(options::withMatch)
                .or(() -> ArenaJson.read(json).map(options::as))
                .orElse(options);
    }

    static void write(Setup setup, ObjectNode json) {
        OptionsJson.write(setup.options(), json);
        ArenaJson.write(setup.kind().arena(), json);
        setup.match().ifPresent(match -> writeMatch(match, json.putObject("match")));
        setup.level()
                .ifPresent(level ->
                        json.putObject("level").put("name", level.name()).put("text", level.text()));
    }

    static Player readPlayer(Fields json) {
        return new Player(
                Names.cleaned(json.text("name")),
                // A skin changes no rule, so one that only a newer version has does not keep a match from being played.
                json.lenient("skin", name -> json.choice(name, List.of(Skin.values())))
                        .orElse(Skin.FREE.get(0)),
                json.choice("kind", List.of(Rival.values())));
    }

    static ObjectNode writePlayer(Player player, ObjectNode json) {
        return json.put("name", player.name())
                .put("skin", player.skin().id())
                .put("kind", player.kind().id());
    }

    private static MatchSetup readMatch(Fields json) {
        return new MatchSetup(
                json.choice("kind", List.of(MatchKind.values())),
                json.integer("roundsToWin"),
                json.objects("players").stream().map(SetupJson::readPlayer).toList(),
                json.optional("cup", json::flag).orElse(false));
    }

    private static void writeMatch(MatchSetup match, ObjectNode json) {
        json.put("kind", match.kind().id()).put("roundsToWin", match.roundsToWin());
        if (match.isCup()) {
            json.put("cup", true);
        }
        match.players()
                .forEach(player ->
                        writePlayer(player, json.withArrayProperty("players").addObject()));
    }
}
