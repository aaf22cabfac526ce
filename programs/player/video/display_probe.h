// Connects to the display, and finds out what it can do.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// Starts SDL. On failure SDL_GetError says why. Close the display even then.
bool display_open(void);
void display_close(void);

// Cuts a size down to what the main display has room for.
void display_fit(uint32_t *width, uint32_t *height);

// Shrinks both sides alike, until a window of that size fits there with its title bar and borders.
void display_fit_keeping_shape(uint32_t *width, uint32_t *height);

// True on X11 when OpenGL would run on the processor, as in virtual machines and remote desktops.
// A frame then takes ten times as long through a texture as through the window's own surface.
bool display_prefers_surface(void);

// Nanoseconds between refreshes of the display that the window is on.
uint64_t display_period(SDL_Window *window);
