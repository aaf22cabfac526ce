// A window, and the way that frames reach it. The library draws straight into SDL's memory: the
// window's surface where that is quicker, and otherwise a texture, which brings vertical sync.
// Either way there is one pixel of the frame for each real pixel, however dense the display.
//
// When a call here fails, SDL_GetError says why.
#pragma once

#include "cub3d.h"

#include <SDL.h>

typedef struct screen {
    SDL_Window *window;
    SDL_Renderer *sdl_renderer; // NULL when frames go to the window's surface
    SDL_Texture *texture;
    cub_draw_options draw;
    bool waits_for_sync;
    uint64_t draw_time; // of recent frames, in nanoseconds

    // These follow the window's size.
    cub_renderer *renderer;
    cub_renderer_options options;
} screen;

// The screen must be all zeros, except for `draw`. Close it even if this fails.
bool screen_open(screen *s, const char *title, cub_renderer_options options);
void screen_close(screen *s);

bool screen_show(screen *s, const cub_game *game, double lag, const cub_overlay *overlay);
void screen_set_title(const screen *s, const char *title);
void screen_toggle_full(const screen *s);
