#include "render/surfaces/light_sampling.h"

#include <assert.h>

static_assert(LIMIT_MAP_SIDE <= UINT32_MAX / PLACES + 1, "every cell has a number");

enum { SQUARE_ROW = LIGHT_STEPS + 1 };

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

__attribute__((noinline)) static const light_square *summed_square(light_sampler *l, cell in,
                                                                   const cell_light *lights) {
    summed_cell *kept = &l->summed[(uint32_t)(in.x + 3 * in.y) % SUMMED_CELLS];
    if (kept->key != lights) {
        const view *v = l->view;
        const light_slice slice =
            v->scene->heights ? plane_light(v, l->plane, in) : light_slice_flat(v->scene, in);
        *kept = (summed_cell){lights, light_slice_sum(&slice, v, l->eye)};
    }
    return &kept->square;
}

void light_sampler_read(light_sampler *l, const sample_addresses *at, light_samples *samples) {
    const lightmap m = l->view->scene->lightmap;
    const int32_t level = l->level;
    const ptrdiff_t count = samples->count;
    for (ptrdiff_t i = 0; i < count; i++) {
        const light_square *square = &light_square_dark;
        const light_block *block = lightmap_block(&m, at->block[i], level);
        if (block) {
            const cell_light *lights = (const void *)((const char *)block + at->cell[i]);
            square = lights->varies ? summed_square(l, sampled_cell(samples, i), lights)
                                    : &lights->direct;
        }
        const char *corner = (const char *)square + at->corner[i];
        samples->corners[0][i] = sample_color(corner, 0);
        samples->corners[1][i] = sample_color(corner, 1);
        samples->corners[2][i] = sample_color(corner, SQUARE_ROW);
        samples->corners[3][i] = sample_color(corner, SQUARE_ROW + 1);
    }
}
