/** Defines the JSON format of each stored file. */
package snakefx.storage.format;
