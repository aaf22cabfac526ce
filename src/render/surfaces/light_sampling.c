#include "render/surfaces/light_sampling.h"

#include <assert.h>

static_assert(LIMIT_MAP_SIDE <= UINT32_MAX / PLACES + 1, "every cell has a number");

enum { STEP_PLACES = PLACES / LIGHT_STEPS, SQUARE_ROW = LIGHT_STEPS + 1 };

// A floor or a top has the light of the level just above it, and a ceiling that of the one below.
static int32_t light_level_of(const cub_scene *scene, plane on) {
    const int32_t level = light_level_from(on.height) - (on.kind == PLANE_CEILING);
    return scene->lightmap.blocks ? CLAMP(level, 0, scene->lightmap.level_count - 1) : 0;
}

void light_sampler_begin(light_sampler *l, const view *v, point eye, plane on) {
    l->view = v;
    l->eye = eye;
    l->plane = on;
    l->level = light_level_of(v->scene, on);
    for (int i = 0; i < SUMMED_CELLS; i++) {
        l->summed[i].key = NULL;
    }
}

static inline cell sampled_cell(const light_sampler *l, ptrdiff_t i) {
    return (cell){(int32_t)(l->x[i] / PLACES), (int32_t)(l->y[i] / PLACES)};
}

__attribute__((noinline)) static const light_square *summed_square(light_sampler *l, ptrdiff_t i,
                                                                   const cell_light *lights) {
    const cell in = sampled_cell(l, i);
    summed_cell *kept = &l->summed[(uint32_t)(in.x + 3 * in.y) % SUMMED_CELLS];
    if (kept->key != lights) {
        const view *v = l->view;
        const light_slice slice =
            v->scene->heights ? plane_light(v, l->plane, in) : light_slice_flat(v->scene, in);
        *kept = (summed_cell){lights, light_slice_sum(&slice, v, l->eye)};
    }
    return &kept->square;
}

// The arithmetic has a loop of its own, which the compiler vectorises.
void light_sampler_read(light_sampler *restrict l, light_samples *restrict out) {
    const lightmap m = l->view->scene->lightmap;
    const int32_t level = l->level;
    const int32_t count = out->count;
    uint32_t blocks[SAMPLE_ROOM];
    uint32_t cells[SAMPLE_ROOM];
    uint32_t firsts[SAMPLE_ROOM];
    for (int32_t i = 0; i < count; i++) {
        blocks[i] = lightmap_block_index(&m, sampled_cell(l, i));
        cells[i] = light_block_index(sampled_cell(l, i));
        firsts[i] = l->y[i] % PLACES / STEP_PLACES * SQUARE_ROW + l->x[i] % PLACES / STEP_PLACES;
        out->across[i] = (int32_t)(l->x[i] / (STEP_PLACES / WEIGHT_ONE));
        out->down[i] = (int32_t)(l->y[i] / (STEP_PLACES / WEIGHT_ONE));
    }
    for (ptrdiff_t i = 0; i < count; i++) {
        const light_square *square = &light_square_dark;
        const light_block *block = lightmap_block(&m, blocks[i], level);
        if (block) {
            const cell_light *lights = &block->cells[cells[i]];
            square = lights->varies ? summed_square(l, i, lights) : &lights->direct;
        }
        const size_t first = firsts[i];
        out->corners[0][i] = sample_color(square, first);
        out->corners[1][i] = sample_color(square, first + 1);
        out->corners[2][i] = sample_color(square, first + SQUARE_ROW);
        out->corners[3][i] = sample_color(square, first + SQUARE_ROW + 1);
    }
}
