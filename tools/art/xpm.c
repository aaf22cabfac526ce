#include "xpm.h"

#include <assert.h>
#include <inttypes.h>
#include <stdbool.h>

// A pixel is a letter for its ramp and a hex digit for its step, so the file can be read by eye.
static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
static_assert(RAMP_COUNT < sizeof letters && RAMP_STEPS <= 16,
              "a colour's code must fit two characters");

typedef struct {
    bool used[RAMP_COUNT][RAMP_STEPS];
    int count;
} color_set;

static color_set colors_in(const canvas *c) {
    color_set colors = {0};
    for (int y = 0; y < c->height; y++) {
        for (int x = 0; x < c->width; x++) {
            const texel spot = canvas_get(c, x, y);
            bool *used = &colors.used[spot.material][palette_step(spot.tone)];
            colors.count += !*used;
            *used = true;
        }
    }
    return colors;
}

static void write_code(FILE *file, ramp material, int step) {
    fprintf(file, "%c%x", letters[material], (unsigned)step);
}

static void write_colors(FILE *file, const color_set *colors) {
    for (ramp material = 0; material < RAMP_COUNT; material++) {
        for (int step = 0; step < RAMP_STEPS; step++) {
            if (colors->used[material][step]) {
                fputc('"', file);
                write_code(file, material, step);
                fprintf(file, " c #%06" PRIX32 "\",\n", palette_color(material, step));
            }
        }
    }
}

static void write_pixels(FILE *file, const canvas *c) {
    for (int y = 0; y < c->height; y++) {
        fputc('"', file);
        for (int x = 0; x < c->width; x++) {
            const texel spot = canvas_get(c, x, y);
            write_code(file, spot.material, palette_step(spot.tone));
        }
        fputs(y < c->height - 1 ? "\",\n" : "\"\n", file);
    }
}

void xpm_write(FILE *file, const char *name, const canvas *c) {
    const color_set colors = colors_in(c);
    fprintf(file, "/* XPM */\nstatic char *%s[] = {\n", name);
    fprintf(file, "\"%d %d %d 2\",\n", c->width, c->height, colors.count);
    write_colors(file, &colors);
    write_pixels(file, c);
    fputs("};\n", file);
}
