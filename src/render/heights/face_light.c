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

// A blend takes no slopes, and a face that is within one level of the lightmap needs none.
static void sample_tile(const face_job *j, lit_tile *t, int32_t cells, int32_t units) {
    const vertical_face *f = j->face;
    const double top = f->anchor * (1.0 / CELL) - units;
    const double low = MAX(top - 1, f->low * (1.0 / CELL) + LIGHT_INSET);
    const double high = MIN(top, f->high * (1.0 / CELL) - LIGHT_INSET);
    t->is_even = j->queue->blends || high - low <= (double)LIGHT_LEVEL_HEIGHT / CELL;
    t->upper = line_at(j, cells, t->is_even ? 0.5 * (low + high) : high);
    if (!t->is_even) {
        t->lower = line_at(j, cells, low);
        t->is_even = memcmp(&t->upper, &t->lower, sizeof t->upper) == 0;
        t->inset = (float)(top - high);
        t->per_height = 1 / (float)(high - low);
    }
}

const lit_tile *face_light_tile(face_light *l, const face_job *j, int32_t cells, int32_t units) {
    const uint32_t n = (uint32_t)units % LIT_TILES;
    if (l->cells != cells) {
        face_light_begin(l, cells);
    }
    if (!(l->kept >> n & 1) || l->units[n] != units) {
        l->kept |= 1U << n;
        l->units[n] = units;
        sample_tile(j, &l->tiles[n], cells, units);
    }
    return &l->tiles[n];
}
