/** The screens round an expedition's rooms: its start, its offers, its result and what it has found. */
@NullMarked
package snakefx.ui.screen.expedition;

import org.jspecify.annotations.NullMarked;
