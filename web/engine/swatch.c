#include "swatch.h"

#include <stdio.h>
#include <string.h>

void answer_swatch(const cub_swatch *swatch) {
    if (swatch->has_color) {
        answer_number("color", swatch->color);
    }
    if (swatch->has_thumbnail) {
        uint32_t pixels[CUB_THUMBNAIL_SIDE * CUB_THUMBNAIL_SIDE];
        for (size_t i = 0; i < sizeof pixels / sizeof *pixels; i++) {
            pixels[i] = swatch->thumbnail[i] ? page_pixel(swatch->thumbnail[i]) : 0;
        }
        answer_bytes("thumbnail", pixels, sizeof pixels);
    }
}

void answer_label(const char *name) {
    name = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    const char *end = strrchr(name, '.') ? strrchr(name, '.') : name + strlen(name);
    char label[256];
    snprintf(label, sizeof label, "%.*s", (int)(end - name), name);
    for (char *c = label; (c = strchr(c, '_'));) {
        *c = ' ';
    }
    answer_text("label", label);
}
