/** Provides the base class of the view models, and the services that screens share. Each subpackage holds a screen. */
package snakefx.ui.screen;
