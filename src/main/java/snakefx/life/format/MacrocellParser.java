package snakefx.life.format;

import java.util.Arrays;
import java.util.Optional;
import java.util.StringTokenizer;
import snakefx.life.NodeConsumer;
import snakefx.life.Pattern;
import snakefx.life.QuadtreeBuilder;
import snakefx.life.Rule;

/** Parses Golly's macrocell format for two states, which lists the nodes of a quadtree. */
final class MacrocellParser {
    private static final int SIDE = 1 << NodeConsumer.LEAF_LEVEL;

    private MacrocellParser() {}

    static Pattern.Clipped parse(String text, Optional<Rule> ruleOverride) {
        var line = new LineCursor(text);
        var tree = new QuadtreeBuilder();
        Rule rule = ruleOverride.orElse(Rule.CONWAY);
        long generation = 0;
        while (line.advance()) {
            // Golly takes a small #r here for a comment.
            if (line.rule().isPresent() && line.charAt(1) == 'R' && ruleOverride.isEmpty()) {
                rule = Rule.parse(line.rule().orElseThrow());
            } else if (line.startsWith("#G") && line.length() > 2 && !Character.isLetter(line.charAt(2))) {
                generation = line.parseGeneration(line.textFrom(2));
            } else if (line.length() > 0 && !line.startsWith("#") && !line.startsWith("[M2]")) {
                readNode(line, tree);
            }
        }
        return new Pattern(Rule.CONWAY, generation, tree.build()).withRule(rule);
    }

    private static void readNode(LineCursor line, NodeConsumer tree) {
        if (!Character.isDigit(line.charAt(0))) {
            long leaf = leaf(line);
            line.reporting(() -> tree.addLeaf(leaf));
            return;
        }
        int[] numbers = numbers(line);
        if (numbers[0] == 1) {
            throw line.error("life.states");
        }
        line.reporting(() -> tree.addNode(numbers[0], Arrays.copyOfRange(numbers, 1, numbers.length)));
    }

    private static int[] numbers(LineCursor line) {
        var words = new StringTokenizer(line.textFrom(0));
        var numbers = new int[5];
        if (words.countTokens() != numbers.length) {
            throw line.error("life.node");
        }
        Arrays.setAll(numbers, i ->
                (int) Math.max(-1, Math.min(Integer.MAX_VALUE, line.parseNumber(words.nextToken()))));
        return numbers;
    }

    private static long leaf(LineCursor line) {
        long cells = 0;
        int x = 0;
        int y = 0;
        for (int i = 0; i < line.length(); i++) {
            char symbol = line.charAt(i);
            if (symbol == '$') {
                x = 0;
                y++;
            } else if (symbol != '.' && symbol != '*') {
                throw line.unexpectedSymbol(symbol, "life.leaf-cell");
            } else if (x >= SIDE || y >= SIDE) {
                throw line.error("life.leaf");
            } else {
                cells |= (symbol == '*' ? 1L : 0) << (SIDE * y + x++);
            }
        }
        return cells;
    }
}
