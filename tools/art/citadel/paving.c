#include "paving.h"

#include "image_defs.h"
#include "masonry.h"
#include "noise.h"

void paving_flags(canvas *c, uint32_t seed, ramp material, float tone) {
    // In eighths of the canvas. Those that overhang an edge fill the gaps left at the other.
    static const rect flags[] = {
        {0, 0, 3, 2}, {3, 0, 2, 3}, {5, 7, 3, 2}, {5, 1, 2, 2}, {7, 2, 2, 2}, {7, 1, 1, 1},
        {1, 2, 2, 3}, {3, 3, 3, 2}, {6, 3, 1, 1}, {6, 4, 3, 2}, {1, 5, 3, 2}, {4, 5, 2, 2},
        {6, 6, 2, 1}, {0, 6, 1, 2}, {1, 7, 2, 1}, {3, 7, 2, 1},
    };
    const stone_style style = {material,    material,   tone,         .variety = 0.7f,
                               .height = 2, .bevel = 1, .wear = 1.8f, .grain = 0.9f};
    canvas_fill(c, canvas_area(c), (texel){material, tone - 2.4f, 0.7f});
    for (int i = 0; i < (int)COUNT_OF(flags); i++) {
        const rect f = flags[i];
        masonry_block(c, &style, noise_hash(seed, i, 0),
                      (rect){16 * f.x, 16 * f.y, 16 * f.width, 16 * f.height});
    }
}

void paving_moss(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const texel spot = canvas_get(c, t.x, t.y);
        if (spot.height < 0.6f + 1.6f * noise_tiled(seed, t.x, t.y, 32, 32)) {
            canvas_set(c, t.x, t.y, (texel){RAMP_MOSS, 6.8f + noise_white(seed, t.x, t.y), 1.4f});
        }
    }
}
