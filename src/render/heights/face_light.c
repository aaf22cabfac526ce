#include "render/heights/face_light.h"

// Light is sampled this far inside a face's ends, so that it is not taken from the space beyond.
#define LIGHT_INSET 0.01

static light_line line_at(const face_job *j, int32_t cells, double z) {
    const view *v = j->queue->plan->view;
    const hit h = {.x = j->first_cell.x + (j->runs_south ? 0 : cells),
                   .y = j->first_cell.y + (j->runs_south ? cells : 0),
                   .toward = j->face->hit.toward};
    return j->face->is_panel
               ? light_on_panel(v, j->camera->eye, (cell){h.x, h.y}, !j->runs_south, z)
               : light_on_face(v, j->camera->eye, hit_front(&h), h.toward, z);
}

static void set_quads(light_quad *quads, const light_line *lamps, light_rgb ambient) {
    const integer_quad most = (integer_quad){0} + LIGHT_MAX;
    for (int i = 0; i <= LIGHT_STEPS; i++) {
        const uint8_t *lamp = lamps->of[i].of;
        const integer_quad sum =
            (integer_quad){lamp[0], lamp[1], lamp[2]} * (LIGHT_ONE / LIGHT_SAMPLE_ONE) +
            (integer_quad){ambient.of[0], ambient.of[1], ambient.of[2]};
        const integer_quad is_less = sum < most;
        quads[i] = __builtin_convertvector((sum & is_less) | (most & ~is_less), light_quad);
    }
}

// A blend takes no slopes, and a face that is within one level of the lightmap needs none.
void face_light_sample(const face_job *j, lit_tile *t, int32_t cells, int64_t units) {
    const vertical_face *f = j->face;
    const double top = f->anchor * (1.0 / CELL) - (double)units;
    const double low = MAX(top - 1, f->low * (1.0 / CELL) + LIGHT_INSET);
    t->cells = cells;
    t->units = units;
    t->high = MIN(top, f->high * (1.0 / CELL) - LIGHT_INSET);
    t->height = t->high - low;
    t->per_height = 1 / MAX(t->height, LIGHT_INSET);
    t->is_even = j->queue->blends || t->height <= (double)LIGHT_LEVEL_HEIGHT / CELL;
    const light_line upper = line_at(j, cells, t->is_even ? 0.5 * (low + t->high) : t->high);
    set_quads(t->upper, &upper, j->queue->plan->ambient);
    if (!t->is_even) {
        const light_line lower = line_at(j, cells, low);
        set_quads(t->lower, &lower, j->queue->plan->ambient);
        t->is_even = memcmp(&upper, &lower, sizeof upper) == 0;
    }
}
