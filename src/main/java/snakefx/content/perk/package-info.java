/** The perks of an expedition. Each is a small twist for the one snake of a room. */
@NullMarked
package snakefx.content.perk;

import org.jspecify.annotations.NullMarked;
