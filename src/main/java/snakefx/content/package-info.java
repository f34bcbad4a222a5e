/**
 * Defines the games that can be played: modes, options, themes, the campaign's mazes, the daily challenge and challenge
 * codes.
 */
package snakefx.content;
