// The skies: a whole turn wide, with north at the left edge and the horizon along the bottom.
// The game repeats the top row overhead, so everything fades out before it.
#include "distance_functions.h"
#include "image_defs.h"
#include "noise.h"
#include "skyline.h"
#include "trig.h"

#include <math.h>

enum {
    HEIGHT = 384,
    LAND_CEILING = 140,
    SUN_X = 1928,
    SUN_RISE = 68,
    MOON_X = 1960,
    MOON_RISE = 116
};

static float ramp_up(float value, float from, float to) {
    return fminf(fmaxf((value - from) / (to - from), 0), 1);
}

// A chequer between one step and the next.
static float dither(int x, int y) {
    static const float pattern[2][2] = {{-0.3f, 0.1f}, {0.3f, -0.1f}};
    return pattern[y % 2][x % 2];
}

static float distance_from(int from_x, int from_rise, int x, int rise, float squash) {
    return shape_length(
        (point){(float)skyline_offset(from_x, x) * squash, (float)(rise - from_rise)});
}

// Above 0 inside a cloud. They lie in long banks, flatter towards the horizon.
static float cloud(uint32_t seed, int x, int rise) {
    const float up = (float)rise;
    const float density =
        noise_fractal(seed, (float)x / 128, 1.5f * sqrtf(up + 4), SKYLINE_WIDTH / 128, 64, 1) +
        0.75f * noise_fractal(seed + 8, (float)x / 32, 2.6f * sqrtf(up + 4), SKYLINE_WIDTH / 32,
                              256, 3);
    return density - 0.14f - ramp_up(up, 170, 330) * 1.3f - 0.6f * ramp_up(up, 100, 50);
}

// Above 0 where a star shines. The brightest have four rays.
static float star(uint32_t seed, int x, int y) {
    static const int rays[][2] = {{1, 0}, {SKYLINE_WIDTH - 1, 0}, {0, 1}, {0, -1}};
    float light = ramp_up(noise_white(seed, x, y), 0.988f, 1);
    light *= light * light;
    for (int i = 0; i < (int)COUNT_OF(rays); i++) {
        if (noise_white(seed, (x + rays[i][0]) % SKYLINE_WIDTH, y + rays[i][1]) > 0.9996f) {
            light = 0.4f;
        }
    }
    return light * ramp_up((float)y, 8, 70);
}

// The afterglow's ramp begins where the twilight's ends, which makes one scale from 0 to 30.
static texel dusk_color(float level) {
    const float last = RAMP_STEPS - 1;
    return level < last ? (texel){RAMP_TWILIGHT, level, 0}
                        : (texel){RAMP_AFTERGLOW, level - last, 0};
}

static texel dusk_air(uint32_t seed, int x, int y) {
    const int rise = HEIGHT - 1 - y;
    const float low = ramp_up((float)rise, 290, 30);
    const float halo = ramp_up(distance_from(SUN_X, SUN_RISE, x, rise, 0.36f), 120, 0);
    const float sunward = trig_sine((float)(x - SUN_X) / SKYLINE_WIDTH + 0.25f);
    const float level = 1 + low * (4 + low * (17 + 2.5f * sunward)) + 10 * halo * halo * halo;
    const float density = cloud(seed, x, rise);
    if (distance_from(SUN_X, SUN_RISE, x, rise, 1) < 16) {
        return (texel){RAMP_FIRE, 15, 0};
    }
    if (density > 0) {
        // The sun is below the clouds, and catches their undersides.
        const float under = ramp_up(density - cloud(seed, x, rise - 3), -0.08f, 0.24f);
        return dusk_color(0.82f * level + under * (8.5f + 2 * sunward));
    }
    const float shine = star(seed, x, y) * ramp_up(level, 12, 3);
    return shine > 0.25f ? (texel){RAMP_MARBLE, 3 + 10 * shine, 0}
                         : dusk_color(level + dither(x, y));
}

static texel dusk_land(landmark mark, int x, int y) {
    const float haze = ramp_up((float)(HEIGHT - y), 70, 10);
    const float glare = ramp_up(distance_from(SUN_X, SUN_RISE, x, HEIGHT - y, 0.6f), 70, 0);
    const float lit = mark.sunlit > 0.1f ? 1 : 0.25f * mark.sunlit;
    switch (mark.land) {
    case LAND_PEAKS:
        return dusk_color((mark.snowy ? 15 + 6 * lit : 11.5f + 3 * lit) + 4 * haze + 3 * glare +
                          dither(x, y));
    case LAND_RIDGES:
        return dusk_color(7.5f + 2.4f * lit + 3.5f * haze + 3 * glare + dither(x, y));
    case LAND_HILLS:
        return dusk_color(5 + 1.5f * lit + 2 * haze);
    case LAND_WINDOW:
        return (texel){RAMP_FIRE, 12, 0};
    default:
        return dusk_color(2.4f + 3 * haze + (mark.sunlit > 0.9f ? 8 : 3) * mark.sunlit);
    }
}

static texel night_air(uint32_t seed, int x, int y) {
    const int rise = HEIGHT - 1 - y;
    const float low = ramp_up((float)rise, 330, 20);
    const float from_moon = distance_from(MOON_X, MOON_RISE, x, rise, 1);
    const float halo = ramp_up(from_moon, 130, 15);
    const float dust = noise_fractal(seed, (float)x / 32, (float)y / 24, SKYLINE_WIDTH / 32, 64, 4);
    const float galaxy = ramp_up(
        fabsf((float)rise - 130 - 120 * trig_sine((float)x / SKYLINE_WIDTH - 0.03f)), 50, 0);
    const float level = 1 + 7 * low * low + 7 * halo * halo * halo + galaxy * (2.2f + 4 * dust);
    const float density = cloud(seed + 1, x, rise) - 0.16f;
    if (from_moon < 21) {
        const float sea =
            noise_fractal(seed, (float)x / 9, (float)y / 9, 256, 64, 3) > 0.08f ? 2.4f : 0;
        return (texel){
            RAMP_MARBLE,
            14.6f - sea -
                2.5f * ramp_up(distance_from(MOON_X - 5, MOON_RISE + 4, x, rise, 1), 17, 27),
            0};
    }
    if (density > 0) {
        const float upper = ramp_up(density + 0.16f - cloud(seed + 1, x, rise + 3), -0.05f, 0.25f);
        return (texel){RAMP_NIGHT, 0.8f * level + upper * (3.5f + 4 * halo), 0};
    }
    const float shine = fmaxf(star(seed, x, y), 0.5f * galaxy * star(seed + 1, x, y));
    return shine > 0.12f ? (texel){RAMP_MARBLE, 3.5f + 11 * shine, 0}
                         : (texel){RAMP_NIGHT, level + dither(x, y), 0};
}

static texel night_land(landmark mark, int x, int y) {
    static const float tones[] = {
        [LAND_PEAKS] = 5, [LAND_RIDGES] = 3.2f, [LAND_HILLS] = 2, [LAND_TOWERS] = 1};
    const float haze = 1.5f * ramp_up((float)(HEIGHT - y), 60, 10) + dither(x, y);
    if (mark.land == LAND_WINDOW) {
        return (texel){RAMP_FIRE, 11, 0};
    }
    return (texel){
        RAMP_NIGHT,
        mark.snowy ? 11.5f + 2.5f * mark.sunlit : tones[mark.land] + 1.3f * mark.sunlit + haze, 0};
}

static void panorama(canvas *c, uint32_t seed, texel (*air)(uint32_t, int, int),
                     texel (*ground)(landmark, int, int)) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const int rise = HEIGHT - 1 - t.y;
        const landmark mark = rise < LAND_CEILING ? skyline_at(seed, t.x, rise) : (landmark){0};
        canvas_set(c, t.x, t.y,
                   mark.land == LAND_NONE ? air(seed, t.x, t.y) : ground(mark, t.x, t.y));
    }
}

static void dusk(canvas *c, uint32_t seed) {
    panorama(c, seed, dusk_air, dusk_land);
}

static void night(canvas *c, uint32_t seed) {
    panorama(c, seed, night_air, night_land);
}

static const image_def images[] = {
    {"sky_dusk", dusk, SKYLINE_WIDTH, HEIGHT, 1, WRAP_X, 111},
    {"sky_night", night, SKYLINE_WIDTH, HEIGHT, 1, WRAP_X, 111},
};

const collection citadel_skies = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};
