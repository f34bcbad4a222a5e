package snakefx.ui.screen.lobby;

import snakefx.content.look.Skin;

/**
 * What the card of a taken seat shows.
 *
 * @param detail what steers the snake
 * @param isReady whether a person is there to steer it
 */
record SeatView(Skin skin, String name, String detail, String status, boolean isReady) {}
