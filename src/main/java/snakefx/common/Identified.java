package snakefx.common;

/** A value that flags, files and the resource bundle refer to by an id. An id that has been stored never changes. */
public interface Identified {
    String id();
}
