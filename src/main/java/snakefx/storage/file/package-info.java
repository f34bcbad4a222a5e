/**
 * Writes and locks files so that they survive a crash and a second copy of the game, and describes problems with files.
 */
package snakefx.storage.file;
