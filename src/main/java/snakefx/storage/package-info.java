/** Finds the player's data folder, and reads and writes the files in it. */
package snakefx.storage;
