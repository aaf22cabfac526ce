#include "render/surfaces/span_batch.h"

#include <assert.h>
#include <string.h>

enum { RAMPS_IN_A_CELL = 6, SHORTEST_RAMP = 4 };

// A point of the map has 16 bits for its cell, and 16 for its place in the cell.
enum { PLACE_SHIFT = 16, PLACES = 1 << PLACE_SHIFT, STEP_PLACES = PLACES / LIGHT_STEPS };
static_assert(LIMIT_MAP_SIDE <= 1 << (32 - PLACE_SHIFT), "every cell has a number");

typedef struct map_place {
    uint32_t x, y;
} map_place;

// A floor or a top has the light of the level just above it, and a ceiling that of the one below.
static int32_t light_level_of(const cub_scene *scene, plane on) {
    const int32_t level = light_level_from(on.height) - (on.kind == PLANE_CEILING);
    return scene->lightmap.blocks ? CLAMP(level, 0, scene->lightmap.level_count - 1) : 0;
}

void span_batch_begin(span_batch *b, const frame_plan *plan, const camera *c, plane on) {
    b->plan = plan;
    b->camera = c;
    b->plane = on;
    b->light_level = light_level_of(plan->scene, on);
    b->count = b->samples.count = 0;
    b->samples.ambient = plan->ambient;
    for (int i = 0; i < SUMMED_CELLS; i++) {
        b->summed[i].key = NULL;
    }
}

// The kernel reads on to the end of a vector.
static void clear_tail(light_samples *s) {
    const size_t bytes = WIDEST_VECTOR * sizeof(uint32_t);
    for (size_t corner = 0; corner < COUNT_OF(s->corners); corner++) {
        memset(s->corners[corner] + s->count, 0, bytes);
    }
    memset(s->across + s->count, 0, bytes);
    memset(s->down + s->count, 0, bytes);
    memset(s->transmittance + s->count, 0, bytes);
    memset(s->reciprocal + s->count, 0, bytes);
}

void span_batch_flush(span_batch *b) {
    light_ramps ramps;
    if (b->samples.count > 0) {
        clear_tail(&b->samples);
        b->plan->kernel->make_ramps(&b->samples, &ramps);
    }
    b->plan->kernel->spans(b->spans, b->count, &ramps, b->plan->target.stride);
    b->count = b->samples.count = 0;
}

floor_span *span_batch_add(span_batch *b) {
    if (b->count == BATCH_SPANS) {
        span_batch_flush(b);
    }
    return &b->spans[b->count++];
}

// Whole vectors, unless cells are so narrow that the light of one could be missed.
int32_t ramp_pixels_for(double cell_width) {
    if (cell_width < WIDEST_VECTOR) {
        return cell_width < 2 * SHORTEST_RAMP ? SHORTEST_RAMP : 2 * SHORTEST_RAMP;
    }
    const double vectors = cell_width * (1.0 / (RAMPS_IN_A_CELL * WIDEST_VECTOR)) + 0.5;
    return WIDEST_VECTOR * (int32_t)CLAMP(vectors, 1, (double)MAX_RAMP_PIXELS / WIDEST_VECTOR);
}

static uint32_t place_within(double coordinate, int32_t first_cell, int32_t last_cell) {
    const int64_t place = (int64_t)(coordinate * PLACES);
    return (uint32_t)CLAMP(place, (int64_t)first_cell * PLACES,
                           (int64_t)last_cell * PLACES + PLACES - 1);
}

// Rounding may put the end of a span just outside its plane, and the horizon is off the map.
static inline map_place place_of_end(const span_batch *b, point at) {
    const cub_scene *scene = b->plan->scene;
    if (scene->heights) {
        const cell in = plane_cell_at(scene, b->plane, at);
        return (map_place){place_within(at.x, in.x, in.x), place_within(at.y, in.y, in.y)};
    }
    return (map_place){place_within(at.x, 0, scene->grid.width - 1),
                       place_within(at.y, 0, scene->grid.height - 1)};
}

__attribute__((noinline)) static const light_square *summed_square(span_batch *b, cell in,
                                                                   const cell_light *lights) {
    summed_cell *kept = &b->summed[(uint32_t)(in.x + 3 * in.y) % SUMMED_CELLS];
    if (kept->key != lights) {
        const view *v = b->plan->view;
        const light_slice slice =
            v->scene->heights ? plane_light(v, b->plane, in) : light_slice_flat(v->scene, in);
        *kept = (summed_cell){lights, light_slice_sum(&slice, v, b->camera->eye)};
    }
    return &kept->square;
}

static inline void set_sample(span_batch *b, const lightmap *m, ptrdiff_t i, map_place at) {
    const cell in = {(int32_t)(at.x / PLACES), (int32_t)(at.y / PLACES)};
    const cell_light *lights = lightmap_at(m, in, b->light_level);
    const light_square *square = !lights          ? &light_square_dark
                                 : lights->varies ? summed_square(b, in, lights)
                                                  : &lights->direct;
    const size_t row = LIGHT_STEPS + 1;
    const size_t first = at.y % PLACES / STEP_PLACES * row + at.x % PLACES / STEP_PLACES;
    light_samples *s = &b->samples;
    s->corners[0][i] = sample_color(square, first);
    s->corners[1][i] = sample_color(square, first + 1);
    s->corners[2][i] = sample_color(square, first + row);
    s->corners[3][i] = sample_color(square, first + row + 1);
    s->across[i] = (int32_t)(at.x / (STEP_PLACES / WEIGHT_ONE));
    s->down[i] = (int32_t)(at.y / (STEP_PLACES / WEIGHT_ONE));
}

// It is rounded towards zero, so that no sample passes the span's end.
static uint32_t place_step(uint32_t from, uint32_t to, double share) {
    return (uint32_t)(int64_t)((double)((int64_t)to - from) * share);
}

// The last sample is at the span's last pixel, since the next may be inside a wall.
floor_span *span_batch_add_lit(span_batch *b, int32_t count, int32_t ramp_pixels, point first,
                               point last, int32_t transmittance) {
    const int32_t ramps = (count - 1) / ramp_pixels + 1;
    if (b->samples.count + ramps >= MAX_SAMPLES) {
        span_batch_flush(b);
    }
    floor_span *fs = span_batch_add(b);
    light_samples *s = &b->samples;
    const ptrdiff_t end = s->count + ramps;
    fs->count = count;
    fs->ramp_pixels = ramp_pixels;
    fs->first_ramp = s->count;

    const lightmap m = b->plan->scene->lightmap;
    const map_place last_place = place_of_end(b, last);
    map_place at = place_of_end(b, first);
    const double share = (double)ramp_pixels / MAX(count - 1, 1);
    const map_place step = {place_step(at.x, last_place.x, share),
                            place_step(at.y, last_place.y, share)};
    const int32_t reciprocal = (1 << RECIPROCAL_SHIFT) / ramp_pixels;
    for (ptrdiff_t i = s->count; i < end; i++, at.x += step.x, at.y += step.y) {
        set_sample(b, &m, i, at);
        s->transmittance[i] = transmittance;
        s->reciprocal[i] = reciprocal;
    }
    set_sample(b, &m, end, last_place);
    s->transmittance[end] = transmittance;
    s->reciprocal[end] = 0;
    s->reciprocal[end - 1] = (1 << RECIPROCAL_SHIFT) / MAX((count - 1) % ramp_pixels, 1);
    s->count = (int32_t)end + 1;
    return fs;
}
