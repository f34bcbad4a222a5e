/** Plays a game one step at a time. A game depends only on its rules, its seed and the turns that are taken. */
package snakefx.engine;
