#include "flame.h"

#include "noise.h"
#include "trig.h"

#include <math.h>

enum { LOOP = 3 }; // the blobs of noise that rise past in one loop

// A teardrop shape, distorted by noise that scrolls upwards and is strongest at the tip.
float flame_tone(const flame *f, uint32_t seed, float phase, point at) {
    const float up = (f->foot.y - at.y) / f->height;
    if (up < -0.1f || up > 1.1f) {
        return -1;
    }
    const float sway = 0.3f * up * trig_sine(1.1f * up - phase);
    const float across = (at.x - f->foot.x) / f->radius + sway;
    const float blobs = 0.9f + f->radius / 9;
    const float draught =
        noise_fractal(seed, blobs * across, 2.4f * up - LOOP * phase, 64, LOOP, 2);
    const float root = 3.2f * fmaxf(0.18f - up, 0);
    const float heat =
        1 - across * across * (1 + up) - 1.05f * up - root * root + draught * (0.2f + 0.75f * up);
    return heat > 0.04f ? 5.5f + 10.5f * heat : -1;
}

void flame_paint(canvas *c, uint32_t seed, flame f) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float tone = flame_tone(&f, seed, canvas_phase(c), t.at);
        if (tone >= 0) {
            canvas_set(c, t.x, t.y, (texel){f.material, tone, 0});
        }
    }
}
