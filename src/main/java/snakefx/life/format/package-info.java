/** Reads Life patterns in the RLE, plaintext, Life 1.05 and Life 1.06 formats, and writes them as RLE. */
package snakefx.life.format;
