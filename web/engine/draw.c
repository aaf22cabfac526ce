// Frames for the page's canvas, and the rays behind them for its map.
#include <stdlib.h>

#include "internal/rgba.h"
#include "menu.h"
#include "play.h"

enum { RAY_COUNT = 48 };

typedef uint8_t quad __attribute__((vector_size(16), may_alias)); // four pixels

#ifdef __wasm__
#include <wasm_simd128.h>
#define swizzle(bytes, order) (quad) wasm_i8x16_swizzle((v128_t)(bytes), (v128_t)(order))
#else // for the linter
quad swizzle(quad bytes, quad order);
#endif

static cub_renderer *renderer;
static quad *quads;
static size_t quad_count;

// Returns where the frames will be, or NULL.
void *FOR_PAGE(resize)(uint32_t width, uint32_t height, double fov) {
    const cub_renderer_options options = {.width = width, .height = height, .fov = fov};
    cub_renderer_destroy(renderer);
    free(quads);
    quad_count = ((size_t)width * height + 3) / 4;
    const bool made = cub_renderer_create(&options, &renderer) == CUB_OK;
    quads = made ? malloc(quad_count * sizeof *quads) : NULL;
    return quads;
}

// Does to the whole frame what `page_pixel` does, with one swizzle for four pixels.
static void convert_frame(void) {
    // If it were a constant, V8 would build it again for each use, which takes most of the time.
    static const volatile quad swap = {2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15};
    const quad order = swap;
    const quad opaque = {0, 0, 0, 0xFF, 0, 0, 0, 0xFF, 0, 0, 0, 0xFF, 0, 0, 0, 0xFF};
    quad *const end = quads + quad_count;
#pragma unroll 4
    for (quad *q = quads; q < end; q++) {
        *q = opaque | swizzle(*q, order);
    }
}

// An open menu takes the place of the HUD and the overlays.
static void draw_everything(double lag, bool minimap, bool full_map, const char *notice) {
    const cub_game *game = play_game();
    const cub_settings *settings = cub_menu_settings(page_menu());
    const bool in_menu = cub_menu_is_open(page_menu());
    const cub_frame frame = {.pixels = quads, .lag = lag};
    const cub_draw_options options = {.flags =
                                          (in_menu ? CUB_DRAW_NO_HUD : 0) |
                                          (settings->less_flashing ? CUB_DRAW_LESS_FLASHING : 0) |
                                          (settings->less_bobbing ? CUB_DRAW_LESS_BOBBING : 0)};
    (void)cub_renderer_draw_with(renderer, game, &frame, &options); // the options are in range
    if (in_menu) {
        cub_renderer_draw_menu(renderer, game, &frame, page_menu());
        return;
    }
    const cub_overlay overlay = {.minimap = minimap,
                                 .notice = notice,
                                 .full_map = full_map,
                                 .only_seen = cub_scene_is_game(cub_game_scene(game))};
    cub_renderer_draw_overlay(renderer, game, &frame, &overlay);
}

// Draws a frame as a canvas wants it. `notice` may be empty.
void FOR_PAGE(draw)(double lag, bool minimap, bool full_map, const char *notice) {
    const bool has_overlay = minimap || full_map || *notice || cub_menu_is_open(page_menu());
    if (has_overlay ||
        !cub_renderer_draw_rgba(renderer, play_game(), &(cub_frame){.pixels = quads, .lag = lag})) {
        draw_everything(lag, minimap, full_map, notice);
        convert_frame();
    }
}

// Where the player is, and where each of a fan of rays ends, as x, y, x, y and so on.
void FOR_PAGE(sight)(void) {
    const cub_pose eye = cub_game_pose(play_game());
    const double fov = cub_menu_settings(page_menu())->fov;
    answer_number("x", eye.x);
    answer_number("y", eye.y);
    answer_number("heading", eye.heading);
    answer_list("rays");
    for (int32_t i = 0; i < RAY_COUNT; i++) {
        const double angle = fov * ((i + 0.5) / RAY_COUNT - 0.5);
        const cub_ray ray = {.x = eye.x,
                             .y = eye.y,
                             .heading = eye.heading + angle,
                             .flags = CUB_RAY_STOP_AT_PORTALS};
        cub_ray_hit hit;
        if (cub_game_cast_ray(play_game(), &ray, &hit) == CUB_OK) {
            answer_number(NULL, hit.x);
            answer_number(NULL, hit.y);
        }
    }
    answer_end();
}
