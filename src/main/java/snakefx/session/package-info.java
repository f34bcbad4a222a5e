/** Runs a game or a match in real time, with its pace, its pauses and a source of turns for each snake. */
package snakefx.session;
