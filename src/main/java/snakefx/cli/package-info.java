/**
 * Parses the command line, and carries out its commands. It opens the window and terminal play only through
 * {@link Frontend}.
 */
package snakefx.cli;
