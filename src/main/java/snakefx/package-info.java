/** Starts the program, and connects the command line to the window and to terminal play. */
package snakefx;
