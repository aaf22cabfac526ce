// Frames for the page's canvas, and the rays behind them for its map.
#include <stdlib.h>

#include "game/step.h"
#include "play.h"
#include "render/ray.h"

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
#pragma GCC unroll 4
    for (quad *q = quads; q < end; q++) {
        *q = opaque |
             __builtin_shufflevector(*q, *q, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
    }
}

static double reach(const view *v, point eye, point ray) {
    hit h = ray_cast(v->scene, eye, ray, 0);
    while (scene_tile(v->scene, h.x, h.y)->kind == TILE_DOOR &&
           view_opening(v, h.x, h.y) > CELL / 2) {
        h = ray_resume(v->scene, eye, ray, &h);
    }
    return h.depth;
}

// Where the player is, and where each of a fan of rays ends, as x, y, x, y and so on.
void FOR_PAGE(sight)(void) {
    const view v = game_view(play_game(), 0);
    const projection fan = {RAY_COUNT, 1,
                            .focal = projection_focal(RAY_COUNT, FIELD_OF_VIEW * (fixed)DEGREE)};
    const camera c = camera_at(&fan, v.camera);
    answer_number("x", c.eye.x);
    answer_number("y", c.eye.y);
    answer_number("heading", cub_game_pose(play_game()).heading);
    answer_list("rays");
    for (int32_t column = 0; column < RAY_COUNT; column++) {
        const point ray = camera_ray(&c, column);
        const double depth = reach(&v, c.eye, ray);
        answer_number(NULL, c.eye.x + depth * ray.x);
        answer_number(NULL, c.eye.y + depth * ray.y);
    }
    answer_end();
}
