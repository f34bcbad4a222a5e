/** Matches over a network: the host, the guest and their messages. Only {@code socket} touches the network itself. */
@org.jspecify.annotations.NullMarked
package snakefx.net;
