/** The rules of an expedition: its rooms, its burrows, its cards and its shops. */
@NullMarked
package snakefx.content.expedition;

import org.jspecify.annotations.NullMarked;
