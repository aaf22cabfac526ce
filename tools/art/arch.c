#include "arch.h"

#include "distance_functions.h"
#include "masonry.h"
#include "noise.h"
#include "ornament.h"
#include "wall_trim.h"

#include <math.h>

enum {
    MIDDLE = CANVAS_SIZE / 2,
    SPRING = 62, // the row where the curve meets the jambs
    RADIUS = 30, // of the opening
    SURROUND = 11,
    JAMB_STONES = 3,
    IMPOST_HEIGHT = 6,
    WEDGE_COUNT = 13,
};

// On a texel's centre, so that the middle column of stars stands under the keystone.
static const point center = {MIDDLE + 0.5f, SPRING};

static stone_style stripe(int index) {
    const ramp material = index % 2 ? RAMP_TERRACOTTA : RAMP_LIMESTONE;
    return (stone_style){
        .material = material,
        .odd_material = material,
        .tone = index % 2 ? 9 : 11.8f,
        .variety = 0.6f,
        .height = 4.5f,
        .bevel = 1,
        .wear = 0.6f,
        .grain = 0.9f,
    };
}

// The signed distance to the opening: a half disc on top of a box.
static float opening(int x, int y) {
    return y < SPRING ? shape_disc(center, RADIUS + 0.5f, x, y)
                      : RADIUS + 0.5f - fabsf(shape_offset(center, x, y).x);
}

static void niche(canvas *c, uint32_t seed) {
    for (int y = SPRING - RADIUS; y < FIELD_BOTTOM; y++) {
        for (int x = MIDDLE - RADIUS; x <= MIDDLE + RADIUS; x++) {
            if (opening(x, y) > 0) {
                // The shift puts a star at the crown and a whole row of them on the plinth.
                canvas_set(c, x, y, ornament_stars(seed, x + 6, y + 15, -1));
            }
        }
    }
}

// Turns a direction by a thirteenth of a half circle. The cosine and the sine are written out
// because C libraries differ in how they round them.
static point next_joint(point joint) {
    const float cosine = 0.97094182f;
    const float sine = 0.23931566f;
    return (point){joint.x * cosine + joint.y * sine, joint.y * cosine - joint.x * sine};
}

// One stone of the curve, between the joints that leave the centre along `from` and `to`.
static void wedge(canvas *c, uint32_t seed, int index, point from, point to) {
    const stone_style style = stripe(index + 1);
    const float depth = index == WEDGE_COUNT / 2 ? SURROUND + 3 : SURROUND;
    for (int y = FIELD_TOP; y < SPRING; y++) {
        for (int x = 0; x < CANVAS_SIZE; x++) {
            const point at = shape_offset(center, x, y);
            const float sides = fminf(at.x * from.y - at.y * from.x, at.y * to.x - at.x * to.y);
            const float ends = fminf(-opening(x, y), depth + opening(x, y));
            if (sides >= 0 && ends >= 0) {
                canvas_set(c, x, y, (texel){RAMP_SANDSTONE, 7, 3.4f});
                masonry_texel(c, &style, seed, x, y, fminf(sides - 0.4f, ends));
            }
        }
    }
}

static void jamb(canvas *c, uint32_t seed, int left) {
    const int top = SPRING + IMPOST_HEIGHT - 1;
    const int stone_height = (FIELD_BOTTOM - top) / JAMB_STONES;
    canvas_fill(c, (rect){left, SPRING, SURROUND, FIELD_BOTTOM - SPRING},
                (texel){RAMP_SANDSTONE, 7, 3.4f});
    stone_style style = stripe(0);
    for (int i = 0; i < JAMB_STONES; i++) {
        masonry_block(c, &style, noise_hash(seed, left, i),
                      (rect){left, top + i * stone_height, SURROUND + 1, stone_height});
    }
    // The impost, on which the curve rests, juts out.
    style.height += 2;
    masonry_block(c, &style, seed, (rect){left - 2, SPRING, SURROUND + 5, IMPOST_HEIGHT});
}

void arch_paint(canvas *c, uint32_t seed) {
    niche(c, seed);
    point joint = {1, 0};
    for (int i = 0; i < WEDGE_COUNT; i++) {
        const point next = next_joint(joint);
        wedge(c, noise_hash(seed, i, 0), i, joint, next);
        joint = next;
    }
    jamb(c, seed, MIDDLE - RADIUS - SURROUND);
    jamb(c, seed, MIDDLE + RADIUS + 1);
}
