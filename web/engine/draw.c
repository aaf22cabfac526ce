// Frames for the page's canvas, and the rays behind them for its map.
#include <stdlib.h>

#include "play.h"

enum { FIELD_OF_VIEW = 80, RAY_COUNT = 48 };

typedef uint8_t quad __attribute__((vector_size(16), may_alias)); // four pixels

static cub_renderer *renderer;
static quad *quads;
static size_t quad_count;

// Returns where the frames will be, or NULL.
void *FOR_PAGE(resize)(uint32_t width, uint32_t height) {
    const cub_renderer_options options = {.width = width, .height = height, .fov = FIELD_OF_VIEW};
    cub_renderer_destroy(renderer);
    free(quads);
    quad_count = ((size_t)width * height + 3) / 4;
    const bool made = cub_renderer_create(&options, &renderer) == CUB_OK;
    quads = made ? malloc(quad_count * sizeof *quads) : NULL;
    return quads;
}

void FOR_PAGE(draw)(double lag, bool minimap) {
    const cub_frame frame = {.pixels = quads, .lag = lag};
    cub_renderer_draw(renderer, play_game(), &frame);
    cub_renderer_draw_overlay(renderer, play_game(), &frame, &(cub_overlay){.minimap = minimap});
}

// Does to the whole frame what `page_pixel` does, with one shuffle for four pixels.
void FOR_PAGE(develop)(void) {
    const quad opaque = {0, 0, 0, 0xFF, 0, 0, 0, 0xFF, 0, 0, 0, 0xFF, 0, 0, 0, 0xFF};
    quad *const end = quads + quad_count;
#pragma unroll 4
    for (quad *q = quads; q < end; q++) {
        *q = opaque |
             __builtin_shufflevector(*q, *q, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
    }
}

// Where the player is, and where each of a fan of rays ends, as x, y, x, y and so on.
void FOR_PAGE(sight)(void) {
    const cub_pose eye = cub_game_pose(play_game());
    answer_number("x", eye.x);
    answer_number("y", eye.y);
    answer_number("heading", eye.heading);
    answer_list("rays");
    for (int32_t i = 0; i < RAY_COUNT; i++) {
        const double angle = FIELD_OF_VIEW * ((i + 0.5) / RAY_COUNT - 0.5);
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
