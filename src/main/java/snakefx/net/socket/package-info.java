/** WebSockets as the host and the guest see them: connections that are read without waiting. */
@org.jspecify.annotations.NullMarked
package snakefx.net.socket;
