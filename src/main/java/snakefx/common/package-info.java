/** Holds small types that several packages share: ids, ranges, messages and daemon threads. */
package snakefx.common;
