#include "wall_trim.h"

#include "masonry.h"

enum { DENTIL_PITCH = 8, CAP_HEIGHT = 6 };

// A level band of dressed limestone whose face stands at `height`.
static void moulding(canvas *c, uint32_t seed, rect first, float height) {
    const stone_style dressed = {
        .material = RAMP_LIMESTONE,
        .odd_material = RAMP_LIMESTONE,
        .tone = 11.2f,
        .variety = 0.5f,
        .height = height,
        .bevel = 0.6f,
        .wear = 0.9f,
        .grain = 0.6f,
    };
    canvas_fill(c, (rect){0, first.y, CANVAS_SIZE, first.height - 1},
                (texel){RAMP_LIMESTONE, 8, height - 1});
    masonry_course(c, &dressed, seed, first, 0);
}

void trim_cornice(canvas *c, uint32_t seed) {
    // Glaze between the dentils carries a thread of teal round the whole building.
    canvas_fill(c, (rect){0, 0, CANVAS_SIZE, FIELD_TOP}, (texel){RAMP_TEAL, 8.5f, 6.3f});
    for (int x = 2; x < CANVAS_SIZE; x += DENTIL_PITCH) {
        canvas_fill(c, (rect){x, 6, DENTIL_PITCH / 2, 4}, (texel){RAMP_LIMESTONE, 11.5f, 8});
    }
    moulding(c, seed, (rect){16, 0, 32, 7}, 9.8f);
    moulding(c, seed, (rect){0, FIELD_TOP - 4, 32, 5}, 7.3f);
}

void trim_plinth(canvas *c, uint32_t seed) {
    static const stone_style rusticated = {
        .material = RAMP_FIELDSTONE,
        .odd_material = RAMP_FIELDSTONE,
        .tone = 9.8f,
        .variety = 0.8f,
        .height = 5,
        .bevel = 2.2f,
        .wear = 2,
        .grain = 1.2f,
    };
    const int top = FIELD_BOTTOM + CAP_HEIGHT;
    canvas_fill(c, (rect){0, FIELD_BOTTOM, CANVAS_SIZE, CANVAS_SIZE - FIELD_BOTTOM},
                (texel){RAMP_FIELDSTONE, 6, 3});
    masonry_course(c, &rusticated, seed, (rect){0, top, 32, CANVAS_SIZE - top}, 5);
    moulding(c, seed, (rect){16, FIELD_BOTTOM, 32, CAP_HEIGHT + 1}, 6.5f);
}
