/** Reads and edits levels that are drawn in text, and lays out their boards, items and starts. */
package snakefx.content.level;
