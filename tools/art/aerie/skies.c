// The skies above the clouds, and clouds as sprites. A sky's last row is of one colour, which
// the levels give their fog, so that the cloud floor runs into it.
#include "citadel/decorations.h"
#include "citadel/skyline.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "noise.h"
#include "trig.h"

#include <math.h>

enum { HEIGHT = 384, SUN_X = 300, SUN_RISE = 58, PEAKS = 9, HEAPS = 13, BOLTS = 4 };

typedef struct {
    ramp material;
    float horizon;  ///< The tone of the last row.
    float tone;     ///< Of a cloud's flank.
    float contrast; ///< How much lighter its top is.
    float tower;    ///< The height of the tallest clouds, in texels.
} weather;

static const weather fair = {RAMP_CLOUD, 12, 9.4f, 4.6f, 92};
static const weather foul = {RAMP_STORM, 9, 6, 4.2f, 150};

static float ramp_up(float value, float from, float to) {
    return fminf(fmaxf((value - from) / (to - from), 0), 1);
}

static float dither(int x, int y) {
    return 0.2f * (float)(2 * ((x + y) & 1) + (y & 1)) - 0.3f;
}

// Noise that closes round the sky. Its blobs are `width` by `height` texels.
static float field(uint32_t seed, point at, int width, float height, int octaves) {
    return noise_fractal(seed, at.x / (float)width, at.y / height, SKYLINE_WIDTH / width, 256,
                         octaves);
}

// One billow, lit from above. Towards the last row it fades into the horizon's tone.
static void puff(canvas *c, uint32_t seed, const weather *w, point center, float radius) {
    const int reach = (int)(1.6f * radius) + 2;
    FOR_EACH_TEXEL(t,
                   ((rect){(int)center.x - reach, (int)center.y - reach, 2 * reach, 2 * reach})) {
        const point at = shape_offset(center, t.x, t.y);
        const point tilt = {at.x / (1.3f * radius), at.y / radius};
        const float rag = field(seed, t.at, 8, 7, 2);
        const float out = shape_length(tilt) + 0.2f * rag;
        if (out >= 1) {
            continue;
        }
        const texel behind = canvas_get(c, t.x, t.y);
        const float lit = ramp_up(-0.85f * tilt.y - 0.35f * tilt.x + 0.25f * rag, -0.45f, 0.9f);
        float tone = w->tone + w->contrast * (lit - 0.25f);
        tone += (w->horizon - tone) * ramp_up((float)(c->height - t.y), 20, 2);
        if (behind.material == w->material) {
            // Only its top has an edge: its foot merges with the billow behind.
            tone += (behind.tone - tone) * ramp_up(tilt.y, -0.3f, 0.6f) * ramp_up(out, 0.4f, 1);
        }
        canvas_set(c, t.x, t.y, (texel){w->material, tone, 0});
    }
}

// A cumulus, painted from its top down so that each billow is in front of those above it.
static void heap(canvas *c, uint32_t seed, const weather *w, point foot, point size) {
    const int count = 14 + (int)(size.x * size.y / 190);
    for (int i = 0; i < count; i++) {
        const float down = sqrtf(((float)i + 0.5f) / (float)count);
        const float aside = 2 * fractional_part(0.618f * (float)i + noise_white(seed, 0, 0)) - 1;
        const point center = {foot.x + size.x * down * (0.55f + 0.45f * down) * aside,
                              foot.y - size.y * (1 - down)};
        puff(c, seed, w, center, (6 + size.y / 9) * (1 + 0.35f * noise_white(seed, i, 1)));
    }
}

// Mountains that stand out of the clouds.
static void peaks(canvas *c, uint32_t seed, const weather *w) {
    for (int i = 0; i < PEAKS; i++) {
        const float axis = ((float)i + 0.3f * noise_white(seed, i, 2)) * SKYLINE_WIDTH / PEAKS;
        const float tall = 52 + 20 * noise_white(seed, i, 3);
        FOR_EACH_TEXEL(t, ((rect){(int)axis - 100, HEIGHT - 80, 200, 80})) {
            const float rise = HEIGHT - t.at.y;
            const float crag = field(seed, (point){t.at.x, 0}, 16, 1, 3);
            const float gully = field(seed + 4, t.at, 8, 14, 2);
            if (rise < tall - 0.85f * fabsf(t.at.x - axis) + 9 * crag) {
                const bool is_lit = t.at.x + 16 * gully < axis + 0.2f * (tall - rise);
                const bool is_snow = rise + 22 * gully > 0.62f * tall;
                const float tone = w->tone - 6 + (is_lit ? 2 : 0) * (is_snow ? 3.2f : 1) +
                                   (is_snow ? 1.5f : 0) + 3 * ramp_up(rise, 40, 5);
                canvas_set(c, t.x, t.y, (texel){w->material, tone, 0});
            }
        }
    }
}

static void cloud_sea(canvas *c, uint32_t seed, const weather *w) {
    for (int i = 0; i < HEAPS; i++) {
        const uint32_t own = noise_hash(seed, i, 0);
        const float x = ((float)i + 0.5f + 0.3f * noise_white(own, 0, 2)) * SKYLINE_WIDTH / HEAPS;
        const float room = ramp_up(fabsf((float)skyline_offset(SUN_X, (int)x)), 0, 260);
        const float tall = w->tower * (0.25f + room * (0.45f + 0.3f * noise_white(own, 0, 3)));
        heap(c, own, w, (point){x, HEIGHT - 8}, (point){60 + 0.6f * tall, tall});
    }
    peaks(c, seed, w);
    for (int row = 0; row < 3; row++) {
        for (int x = 0; x < SKYLINE_WIDTH; x += 16) {
            const point at = {(float)x + 7 * noise_white(seed, x, row), (float)(40 * row)};
            const float rise = 13 - 6 * (float)row + 11 * field(seed + 7, at, 64, 20, 2);
            puff(c, seed, w, (point){at.x, HEIGHT - rise}, 9 + 3 * noise_white(seed, x, row + 3));
        }
    }
    canvas_fill(c, (rect){0, HEIGHT - 3, SKYLINE_WIDTH, 3}, (texel){w->material, w->horizon, 0});
}

static void dawn(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float rise = HEIGHT - t.at.y;
        const point from_sun = {(float)skyline_offset(SUN_X, t.x), rise - SUN_RISE};
        const float halo = ramp_up(shape_length((point){from_sun.x / 2, from_sun.y}), 170, 0);
        const float ray = halo * fmaxf(trig_sine(13 * trig_angle(from_sun)), 0);
        const float low = ramp_up(rise, 330, 0);
        const float level = 2 + low * (3 + 7.4f * low) + 4.6f * halo * halo + 0.7f * ray;
        const point bent = {t.at.x, t.at.y + 22 * trig_sine(t.at.x / 1024)};
        const float cirrus =
            field(seed, bent, 128, 9, 4) - 0.2f - ramp_up(rise, 170, 330) - ramp_up(rise, 110, 40);
        texel air = {RAMP_DAWN, level + dither(t.x, t.y), 0};
        if (shape_length(from_sun) < 17) {
            air = (texel){RAMP_BRASS, 15, 0};
        } else if (cirrus > 0) {
            air.tone = fminf(level + 22 * cirrus, fmaxf(level + 1, 12.4f)) + dither(t.x, t.y);
        }
        canvas_set(c, t.x, t.y, air);
    }
    cloud_sea(c, seed, &fair);
}

static float bolt_x(int bolt) {
    return ((float)bolt + 0.14f) * SKYLINE_WIDTH / BOLTS + 90 * (float)(bolt % 2);
}

// One crooked stroke of lightning, downwards. Returns where it ends.
static point stroke(canvas *c, uint32_t seed, point from, float lean, float width) {
    const point to = {from.x + lean + 7 * noise_white(seed, 0, 0),
                      from.y + 8 + 3 * noise_white(seed, 0, 1)};
    decoration_line(c, (texel){RAMP_AETHER, 9 + 3 * width, 0}, from, to, width);
    return to;
}

// A bolt that forks to each side in turn.
static void lightning(canvas *c, uint32_t seed, point at) {
    for (int i = 0; at.y < HEIGHT - 30; i++) {
        at = stroke(c, noise_hash(seed, i, 0), at, 0, 2);
        point fork = at;
        for (int j = 1; i % 4 == 2 && j < 8 && fork.y < HEIGHT - 30; j++) {
            fork = stroke(c, noise_hash(seed, i, j), fork, i % 8 == 2 ? 5 : -5, 1.1f);
        }
    }
}

static void storm(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float rise = HEIGHT - t.at.y;
        const point at = {t.at.x, 26 * sqrtf(rise + 4)};
        const float density = field(seed, at, 128, 44, 4);
        const float under = density - field(seed, (point){at.x, at.y - 5}, 128, 44, 4);
        float flash = 0;
        for (int i = 0; i < BOLTS; i++) {
            const point off = {(float)skyline_offset((int)bolt_x(i), t.x) / 1.7f, rise - 150};
            flash = fmaxf(flash, ramp_up(shape_length(off), 90, 0));
        }
        const float detail = ramp_up(rise, 370, 250) * (3 * density + (11 + 14 * flash) * under);
        const float level = 3 + 3 * ramp_up(rise, 300, 20) + 6.5f * flash * flash + detail;
        canvas_set(c, t.x, t.y, (texel){RAMP_STORM, level + dither(t.x, t.y), 0});
    }
    cloud_sea(c, seed, &foul);
    for (int i = 0; i < BOLTS; i++) {
        lightning(c, noise_hash(seed, i, 5), (point){bolt_x(i), HEIGHT - 152});
    }
}

static void cloud(canvas *c, uint32_t seed) {
    static const weather near = {RAMP_CLOUD, 12.4f, 10.6f, 5.4f, 0};
    heap(c, seed, &near, (point){128, (float)c->height - 4}, (point){98, 62});
}

static void storm_cloud(canvas *c, uint32_t seed) {
    static const weather near = {RAMP_STORM, 9.2f, 8, 4.6f, 0};
    heap(c, seed, &near, (point){128, (float)c->height - 4}, (point){98, 62});
}

static const image_def images[] = {
    {"sky_dawn", dawn, SKYLINE_WIDTH, HEIGHT, 1, WRAP_X, 431},
    {"sky_storm", storm, SKYLINE_WIDTH, HEIGHT, 1, WRAP_X, 432},
    {"sprite_cloud", cloud, 256, 96, 1, WRAP_NONE, 433},
    {"sprite_storm_cloud", storm_cloud, 256, 96, 1, WRAP_NONE, 434},
};

const collection aerie_skies = {"aerie", FORMAT_PNG, images, COUNT_OF(images)};
