/** Defines the hooks that a twist implements, and the operations through which a twist changes its game. */
package snakefx.engine.twist;
