#include "xpm.h"

#include "internal/xpm.h"

#include <assert.h>
#include <stdlib.h>

// A pixel is a letter for its ramp and a hex digit for its step, so the file can be read by eye.
static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
static const char digits[] = "0123456789abcdef";
static_assert(RAMP_COUNT < sizeof letters && RAMP_STEPS < sizeof digits,
              "a colour's code must fit two characters");

enum { ALL_COLORS = RAMP_COUNT * RAMP_STEPS };

// Keeps only the colours that `indices` uses, in their order, and renumbers it. Returns how many.
static uint32_t compact_palette(uint32_t *indices, size_t count, cub_xpm_color *palette) {
    bool used[ALL_COLORS] = {0};
    for (size_t i = 0; i < count; i++) {
        used[indices[i]] = true;
    }
    uint32_t new_index[ALL_COLORS];
    uint32_t kept = 0;
    for (int i = 0; i < ALL_COLORS; i++) {
        new_index[i] = kept;
        if (used[i]) {
            const ramp material = (ramp)(i / RAMP_STEPS);
            const int step = i % RAMP_STEPS;
            palette[kept++] =
                (cub_xpm_color){{letters[material], digits[step]}, palette_color(material, step)};
        }
    }
    for (size_t i = 0; i < count; i++) {
        indices[i] = new_index[indices[i]];
    }
    return kept;
}

static bool write_bytes(void *file, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, file) == count;
}

bool xpm_write(FILE *file, const char *name, const canvas *c) {
    const size_t count = (size_t)c->width * (size_t)c->height;
    uint32_t *indices = calloc(count, sizeof *indices);
    if (!indices) {
        return false;
    }
    for (int i = 0; i < c->width * c->height; i++) {
        const texel t = canvas_get(c, i % c->width, i / c->width);
        indices[i] = (uint32_t)((int)t.material * RAMP_STEPS + palette_step(t.tone));
    }
    cub_xpm_color palette[ALL_COLORS];
    const uint32_t colors = compact_palette(indices, count, palette);
    const cub_xpm image = {name, (uint32_t)c->width, (uint32_t)c->height, palette, colors, indices};
    const bool written = cub_write_xpm(&image, (cub_sink){write_bytes, file});
    free(indices);
    return written;
}
