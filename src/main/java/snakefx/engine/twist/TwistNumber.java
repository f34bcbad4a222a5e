package snakefx.engine.twist;

/**
 * A number that a twist's rule has, such as how long something lasts. A {@link TwistSpec} may give it another value.
 */
public record TwistNumber(String name, int usual) {}
