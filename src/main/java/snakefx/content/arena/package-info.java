/** The rules of the arena, where a crowd of snakes grows by cutting each other off. */
@NullMarked
package snakefx.content.arena;

import org.jspecify.annotations.NullMarked;
