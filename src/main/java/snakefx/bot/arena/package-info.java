/** The bots of the arena, which see only what is near them, and see it late. */
@NullMarked
package snakefx.bot.arena;

import org.jspecify.annotations.NullMarked;
