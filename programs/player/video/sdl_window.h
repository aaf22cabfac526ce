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

// What a frame shows, from the back to the front.
typedef struct screen_content {
    const cub_game *game;
    double lag;
    cub_menu *menu; // or NULL; it takes the place of the HUD
    cub_overlay overlay;
} screen_content;

// The screen must be all zeros, except for `draw`. Close it even if this fails.
bool screen_open(screen *s, const char *title, cub_renderer_options options, bool is_full);
void screen_close(screen *s);

bool screen_show(screen *s, const screen_content *content);
void screen_set_title(const screen *s, const char *title);
void screen_set_fov(screen *s, double fov);
bool screen_is_full(const screen *s);
void screen_set_full(const screen *s, bool is_full);

// The pixel of the frame at a place that a mouse event gives.
SDL_Point screen_pixel_at(const screen *s, int x, int y);
