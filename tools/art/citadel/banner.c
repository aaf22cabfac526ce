#include "banner.h"

#include "decorations.h"
#include "distance_functions.h"
#include "trig.h"

static const point outline[] = {{40, 20}, {88, 20}, {88, 112}, {64, 96}, {40, 112}};

static texel cloth(ramp dye, const texel_iterator *t, float inset) {
    const float drop = (t->at.y - 20) / 90;
    const float fold = (0.6f + 1.1f * drop) * trig_sine((t->at.x - 64) / (14 + 5 * drop));
    const bool braid = inset > 3 && inset < 5;
    const bool stitch = inset > 6 && inset < 7 && (t->x + t->y) % 3 == 0;
    return braid || stitch ? (texel){RAMP_BRASS, 10.5f + fold, 8.5f}
                           : (texel){dye, (inset < 3 ? 6 : 7.2f) + fold, 8.5f};
}

void banner_hang(canvas *c, ramp dye) {
    const shading brass = {RAMP_BRASS, 10, 9.5f, 0.7f};
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = shape_polygon(outline, 5, t.x, t.y);
        if (inset > 0) {
            canvas_set(c, t.x, t.y, cloth(dye, &t, inset));
        }
    }
    decoration_circle(c, (texel){RAMP_BRASS, 9, 8.5f}, (point){64, 54}, 11.5f, 1.2f);
    decoration_star(c, (shading){RAMP_BRASS, 11.5f, 9, 0}, (point){64, 54}, 18);
    for (int i = -1; i <= 1; i++) {
        decoration_stud(c, brass, (point){64 + 8 * (float)i, i ? 79 : 83}, 2);
    }
    shaded_limb(c, brass, (point){33, 20}, 1.8f, (point){95, 20}, 1.8f);
    decoration_stud(c, brass, (point){32, 20}, 3.4f);
    decoration_stud(c, brass, (point){96, 20}, 3.4f);
    for (int x = 41; x < 88; x += 10) {
        canvas_fill(c, (rect){x, 17, 6, 6}, (texel){dye, 7.5f, 10});
    }
}
