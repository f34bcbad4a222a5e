/** Reads Life patterns as RLE, plaintext, Life 1.05, Life 1.06 and macrocell, and writes them as RLE or macrocell. */
@org.jspecify.annotations.NullMarked
package snakefx.life.format;
