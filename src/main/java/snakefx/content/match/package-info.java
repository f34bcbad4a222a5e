/** The kinds of match, and who plays in one. */
@org.jspecify.annotations.NullMarked
package snakefx.content.match;
