/** Defines the goals, which decide when a run or a round is over and who has won it. */
package snakefx.content.goal;
