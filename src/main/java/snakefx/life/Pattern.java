package snakefx.life;

/** A pattern is a snapshot of a universe. All its cells lie inside the rule's world. */
public record Pattern(Rule rule, long generation, Cells cells) {
    public static final Pattern EMPTY = new Pattern(Rule.CONWAY, 0, Cells.NONE);

    /** Holds a pattern that was clipped to a world, and the number of cells that fell outside. */
    public record Clipped(Pattern pattern, long dropped) {}

    public Clipped withRule(Rule newRule) {
        var inside = new Cells.Builder(newRule.world());
        cells.forEachRun(inside);
        return new Clipped(new Pattern(newRule, generation, inside.build()), inside.dropped());
    }
}
