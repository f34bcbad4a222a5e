/**
 * The creatures and the bosses. Each is one file of poses, and {@link snakefx.content.creature.Population} plays them.
 */
@NullMarked
package snakefx.content.creature;

import org.jspecify.annotations.NullMarked;
