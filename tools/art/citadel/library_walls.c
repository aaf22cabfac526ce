// The walls of the library: bookshelves, and oak panelling to rest the eye between them.
#include "decorations.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "stonework.h"

#include <math.h>

enum { SHELVES = 4, SHELF_PITCH = 26, FIRST_SHELF = 34, STILE = 6, CURIO_WIDTH = 20 };

static void case_frame(canvas *c, uint32_t seed) {
    decoration_board(c, seed + 1, (rect){-STILE, 0, 2 * STILE, 128}, 8, 6);
    for (int x = -3; x <= 3; x += 3) {
        canvas_fill(c, (rect){x, 16, 1, 92}, (texel){RAMP_OAK, 6.5f, 5.5f});
    }
    decoration_board(c, seed + 2, (rect){0, 0, 128, 10}, 7.6f, 6.5f);
    decoration_board(c, seed + 3, (rect){0, 0, 128, 3}, 8.6f, 8);
    decoration_board(c, seed + 4, (rect){0, 115, 128, 13}, 7.6f, 7);
    for (int x = 2; x < 128; x += 8) {
        canvas_fill(c, (rect){x, 5, 4, 3}, (texel){RAMP_OAK, 9, 7.4f});
    }
}

static texel binding(uint32_t seed) {
    static const texel leathers[] = {
        {RAMP_CRIMSON, 6.5f, 4}, {RAMP_CLINKER, 7, 4}, {RAMP_CYPRESS, 9, 4}, {RAMP_LAPIS, 6.2f, 4},
        {RAMP_OCHRE, 7.5f, 4},   {RAMP_BONE, 9, 4},    {RAMP_TEAL, 6, 4},    {RAMP_CRIMSON, 5, 4},
    };
    return leathers[noise_hash(seed, 0, 0) % COUNT_OF(leathers)];
}

static void book(canvas *c, uint32_t seed, texel leather, rect spine) {
    FOR_EACH_TEXEL(t, spine) {
        const int row = t.y - spine.y;
        const int column = t.x - spine.x;
        const bool gilt = row == 2 || row == spine.height - 3 || (seed % 2 && row == 4);
        const bool label =
            seed % 3 == 0 && row > 5 && row < 9 && column > 0 && column < spine.width - 2;
        texel spot = leather;
        if (gilt || label) {
            spot = (texel){gilt ? RAMP_BRASS : RAMP_BONE, 9.6f, leather.height};
        }
        spot.tone += column == spine.width - 1 ? -3.6f : 0.9f - 0.5f * fabsf((float)column - 1);
        canvas_set(c, t.x, t.y, spot);
    }
}

// Books come in sets, of one size and binding.
static void books(canvas *c, uint32_t seed, int left, int right, int shelf) {
    for (int x = left; x < right - 2;) {
        const uint32_t set = noise_hash(seed, x, shelf);
        const int height = 14 + (int)(set / 16 % 7);
        for (uint32_t volume = 0; volume <= set / 256 % 3 && x < right - 2; volume++) {
            const int usual = 4 + (int)(set / 4096 % 3);
            const int width = x + usual < right ? usual : right - x;
            book(c, set, binding(set), (rect){x, shelf - height, width, height});
            x += width;
        }
    }
}

static void curio(canvas *c, uint32_t seed, int kind, int left, int shelf) {
    const point foot = {(float)left + CURIO_WIDTH / 2.0f, (float)shelf};
    if (kind == 0) {
        for (int i = 0; i < 5; i++) {
            const point end = {foot.x + (i < 3 ? 5.6f * (float)(i - 1) : 5.6f * ((float)i - 3.5f)),
                               foot.y - (i < 3 ? 3 : 8)};
            decoration_stud(c, (shading){RAMP_BONE, 12, 4, 0}, end, 3);
            canvas_adjust(c, (int)end.x, (int)end.y, -6, 0);
        }
    } else if (kind == 1) {
        shaded_lathe(
            c, (shading){RAMP_TEAL, 9, 4, 1}, foot.x,
            POINTS({2.5f, foot.y - 17}, {1.6f, foot.y - 11}, {6, foot.y - 6}, {5, foot.y}));
    } else {
        for (int i = 0; i < 3; i++) {
            const rect volume = {left + 2 + i % 2, shelf - 4 * (i + 1), 16 - i, 4};
            canvas_fill(c, volume, binding(noise_hash(seed, i, kind)));
            canvas_fill(c, (rect){volume.x + 1, volume.y + 1, volume.width - 1, 2},
                        (texel){RAMP_BONE, 10.5f, 4});
        }
    }
}

static void shelves(canvas *c, uint32_t seed) {
    canvas_fill(c, canvas_area(c), (texel){RAMP_OAK, 4, 0});
    for (int i = 0; i < SHELVES; i++) {
        const int shelf = FIRST_SHELF + i * SHELF_PITCH;
        const int gap = 16 + (i * 53 + 60) % 84;
        books(c, seed, STILE, gap, shelf);
        curio(c, seed, i, gap, shelf);
        books(c, seed, gap + CURIO_WIDTH, CANVAS_SIZE - STILE, shelf);
        decoration_board(c, noise_hash(seed, i, 0), (rect){0, shelf, 128, 4}, 8.4f, 5.4f);
    }
    case_frame(c, seed);
    light_bake(c, 0.4f);
}

static void raised_panel(canvas *c, uint32_t seed, rect area) {
    decoration_board(c, seed, area, 7.4f, 2);
    FOR_EACH_TEXEL(t, area) {
        const float inset = shape_box(area, 0, t.x, t.y);
        canvas_adjust(c, t.x, t.y, 0, fminf(fmaxf(0.5f * (inset - 3), 0), 1.2f));
    }
}

static void lay_panels(canvas *c, uint32_t seed) {
    decoration_board(c, seed, canvas_area(c), 7.8f, 4);
    for (int i = 0; i < 3; i++) {
        raised_panel(c, noise_hash(seed, i, 0), (rect){11 + 37 * i, 16, 32, 58});
        raised_panel(c, noise_hash(seed, i, 1), (rect){11 + 37 * i, 87, 32, 24});
    }
    decoration_board(c, seed + 5, (rect){0, 78, 128, 4}, 8.8f, 5.4f);
    case_frame(c, seed);
}

static void panels(canvas *c, uint32_t seed) {
    lay_panels(c, seed);
    light_bake(c, 0.4f);
}

static void panels_cracked(canvas *c, uint32_t seed) {
    lay_panels(c, seed);
    stonework_crack(c, seed);
    light_bake(c, 0.4f);
}

static const image_def images[] = {
    {"wall_books", shelves, 128, 128, 1, WRAP_X, 31},
    {"wall_panels", panels, 128, 128, 1, WRAP_X, 31},
    {"wall_panels_cracked", panels_cracked, 128, 128, 1, WRAP_X, 31},
};

const collection citadel_library = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};
