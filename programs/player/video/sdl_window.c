#include "player/video/sdl_window.h"

#include "common/cli/frame_options.h"
#include "common/stopwatch.h"
#include "player/video/display_probe.h"

#include <stdio.h>
#include <stdlib.h>

// The library's 0x00RRGGBB.
static const Uint32 frame_format = SDL_PIXELFORMAT_XRGB8888;

static bool open_sdl_renderer(screen *s, Uint32 flags) {
    s->sdl_renderer = SDL_CreateRenderer(s->window, -1, flags);
    SDL_RendererInfo info;
    if (!s->sdl_renderer || SDL_GetRendererInfo(s->sdl_renderer, &info) != 0) {
        return false;
    }
    s->waits_for_sync = info.flags & SDL_RENDERER_PRESENTVSYNC;
    return true;
}

static bool choose_backend(screen *s) {
    if (!display_prefers_surface()) {
        // Before SDL 2.0.22 the software renderer is passed over if it is asked for sync.
        return open_sdl_renderer(s, SDL_RENDERER_PRESENTVSYNC) || open_sdl_renderer(s, 0);
    }
    // Without this, SDL would send the surface through OpenGL after all.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    // A display of 16 or 30 bits needs its pixels converted, which a texture does.
    return SDL_GetWindowPixelFormat(s->window) == frame_format ||
           open_sdl_renderer(s, SDL_RENDERER_SOFTWARE);
}

bool screen_open(screen *s, const char *title, cub_renderer_options options, bool is_full) {
    s->options = options;
    // Hidden at first, since SDL may have to make the window afresh to suit OpenGL.
    s->window = SDL_CreateWindow(
        "cub3D", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, (int)options.width,
        (int)options.height, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!s->window || !choose_backend(s)) {
        return false;
    }
    screen_set_title(s, title);
    if (is_full) {
        screen_set_full(s, true);
    }
    SDL_ShowWindow(s->window);
    return true;
}

static void release_sized_parts(screen *s) {
    cub_renderer_destroy(s->renderer);
    s->renderer = NULL;
    if (s->texture) {
        SDL_DestroyTexture(s->texture);
        s->texture = NULL;
    }
}

void screen_close(screen *s) {
    release_sized_parts(s);
    if (s->sdl_renderer) {
        SDL_DestroyRenderer(s->sdl_renderer);
    }
    if (s->window) {
        SDL_DestroyWindow(s->window);
    }
}

static bool follow_size(screen *s, int real_width, int real_height) {
    const int width = SDL_clamp(real_width, 1, FRAME_LONGEST_SIDE);
    const int height = SDL_clamp(real_height, 1, FRAME_LONGEST_SIDE);
    if (s->renderer && width == (int)s->options.width && height == (int)s->options.height) {
        return true;
    }
    release_sized_parts(s);
    s->draw_time = 0;
    s->options.width = (uint32_t)width;
    s->options.height = (uint32_t)height;
    if (cub_renderer_create(&s->options, &s->renderer) != CUB_OK) {
        SDL_SetError("there is not enough memory for a frame of %dx%d", width, height);
        return false;
    }
    if (s->sdl_renderer) {
        s->texture = SDL_CreateTexture(s->sdl_renderer, frame_format, SDL_TEXTUREACCESS_STREAMING,
                                       width, height);
    }
    return !s->sdl_renderer || s->texture;
}

static void draw(screen *s, const screen_content *content, void *pixels, int stride) {
    const cub_frame frame = {.pixels = pixels, .stride = stride, .lag = content->lag};
    cub_draw_options options = s->draw;
    options.flags |= content->menu ? CUB_DRAW_NO_HUD : 0U;
    const uint64_t started = stopwatch_now();
    cub_renderer_draw_with(s->renderer, content->game, &frame, &options);
    const uint64_t took = stopwatch_now() - started;
    // A running mean, which is steady enough to read.
    s->draw_time = s->draw_time == 0 ? took : (7 * s->draw_time + took) / 8;
    if (content->menu) {
        cub_renderer_draw_menu(s->renderer, content->game, &frame, content->menu);
    }
    cub_renderer_draw_overlay(s->renderer, content->game, &frame, &content->overlay);
}

static bool show_on_surface(screen *s, const screen_content *content) {
    // A resize replaces the surface, so it is never kept from one frame to the next.
    const SDL_Surface *surface = SDL_GetWindowSurface(s->window);
    if (!surface || !follow_size(s, surface->w, surface->h)) {
        return false;
    }
    draw(s, content, surface->pixels, surface->pitch);
    return SDL_UpdateWindowSurface(s->window) == 0;
}

static bool show_on_texture(screen *s, const screen_content *content) {
    int width;
    int height;
    int stride;
    void *pixels;
    if (SDL_GetRendererOutputSize(s->sdl_renderer, &width, &height) != 0 ||
        !follow_size(s, width, height) ||
        SDL_LockTexture(s->texture, NULL, &pixels, &stride) != 0) {
        return false;
    }
    draw(s, content, pixels, stride);
    SDL_UnlockTexture(s->texture);
    if (SDL_RenderCopy(s->sdl_renderer, s->texture, NULL, NULL) != 0) {
        return false;
    }
    SDL_RenderPresent(s->sdl_renderer);
    return true;
}

bool screen_show(screen *s, const screen_content *content) {
    return s->sdl_renderer ? show_on_texture(s, content) : show_on_surface(s, content);
}

void screen_set_title(const screen *s, const char *title) {
    char *whole;
    if (asprintf(&whole, "%s - cub3D", title) >= 0) {
        SDL_SetWindowTitle(s->window, whole);
        free(whole);
    }
}

// The next frame makes them again.
void screen_set_fov(screen *s, double fov) {
    if (fov != s->options.fov) {
        s->options.fov = fov;
        release_sized_parts(s);
    }
}

bool screen_is_full(const screen *s) {
    return SDL_GetWindowFlags(s->window) & SDL_WINDOW_FULLSCREEN;
}

void screen_set_full(const screen *s, bool is_full) {
    SDL_SetWindowFullscreen(s->window, is_full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

SDL_Point screen_pixel_at(const screen *s, int x, int y) {
    int width;
    int height;
    SDL_GetWindowSize(s->window, &width, &height);
    return (SDL_Point){(int)((int64_t)x * s->options.width / SDL_max(width, 1)),
                       (int)((int64_t)y * s->options.height / SDL_max(height, 1))};
}
