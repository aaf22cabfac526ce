#include "weathering.h"

#include "noise.h"

#include <math.h>

void weather_crack(canvas *c, uint32_t seed, int x, int y, int rows) {
    const int lean = seed % 2 ? 1 : -1;
    for (int row = 0; row < rows; row++) {
        const float depth = 1 - 0.6f * (float)row / (float)rows;
        const float turn = noise_white(seed, 0, row);
        canvas_adjust(c, x, y + row, -3.5f * depth, -0.9f * depth);
        if (turn > 0.6f) {
            x += lean;
            canvas_adjust(c, x, y + row, -3 * depth, -0.9f * depth);
        }
        if (turn > 0) {
            x += lean;
        } else if (turn < -0.7f) {
            x -= lean;
        }
    }
}

void weather_streaks(canvas *c, uint32_t seed, int top) {
    for (int x = 0; x < CANVAS_SIZE; x++) {
        const int rows = (int)(6 + 34 * noise_ragged(seed, x, 0, 8, 8));
        for (int row = 0; row < rows; row++) {
            canvas_adjust(c, x, top + row, -1.4f * (float)(rows - row) / (float)rows, 0);
        }
    }
}

void weather_moss(canvas *c, uint32_t seed, float rows) {
    for (int y = 0; y < CANVAS_SIZE; y++) {
        for (int x = 0; x < CANVAS_SIZE; x++) {
            texel spot = canvas_get(c, x, y);
            const float shelter = fmaxf(canvas_get(c, x + 2, y - 2).height - spot.height, 0);
            const float patch = 1.8f * noise_ragged(seed, x, y, 16, 8);
            if ((float)(CANVAS_SIZE - y) < rows * (0.5f + patch + 0.5f * fminf(shelter, 2))) {
                spot.material = RAMP_MOSS;
                spot.tone += noise_smooth(seed, x, y, 2, 2) - 0.7f;
                canvas_set(c, x, y, spot);
            }
        }
    }
}

void weather_plaster(canvas *c, uint32_t seed, rect area) {
    for (int y = area.y; y < area.y + area.height; y++) {
        // Plaster lasts longest at the top, out of the damp.
        const float damp = (float)(y - area.y) / (float)area.height;
        for (int x = area.x; x < area.x + area.width; x++) {
            const float hold = 0.5f + noise_ragged(seed, x, y, 32, 24) +
                               0.14f * noise_smooth(seed, x, y, 4, 3) - 1.3f * damp;
            const float tone = 11.3f + 1.4f * noise_ragged(seed + 10, x + y, y, 16, 4);
            const float flake = noise_ragged(seed + 20, x, y, 8, 8) > 0.35f ? 0.45f : 0;
            if (hold > 0.12f) {
                canvas_set(c, x, y, (texel){RAMP_SANDSTONE, tone, 4.6f - flake});
            } else if (hold > 0) {
                canvas_set(c, x, y, (texel){RAMP_OCHRE, tone - 1.5f, 3.7f}); // the rough undercoat
            }
        }
    }
}
