package snakefx.ui.screen.result;

/**
 * What the result says of a run.
 *
 * @param verdict how the run compares with earlier ones, and how near the next star, medal or goal was
 * @param isRecord whether the run beat an earlier best
 */
record RunSummary(String headline, String verdict, boolean isRecord) {}
