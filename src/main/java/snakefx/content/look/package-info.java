/** The themes and the skins. They change how a game looks, and never how it plays. */
package snakefx.content.look;
