// An indexed image to the text of an XPM file.
#include "internal/xpm.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool put(cub_sink sink, const char *string) {
    return sink.write(sink.context, string, strlen(string));
}

static bool write_header(const cub_xpm *image, cub_sink sink) {
    char values[64];
    snprintf(values, sizeof values, "\"%" PRIu32 " %" PRIu32 " %" PRIu32 " %zu\",\n", image->width,
             image->height, image->color_count, strlen(image->palette[0].code));
    return put(sink, "/* XPM */\nstatic char *") && put(sink, image->name) &&
           put(sink, "[] = {\n") && put(sink, values);
}

static bool write_color(const cub_xpm_color *color, cub_sink sink) {
    char value[sizeof "#RRGGBB"] = "None";
    if (color->rgb != CUB_XPM_TRANSPARENT) {
        snprintf(value, sizeof value, "#%06" PRIX32, color->rgb & 0xFFFFFF);
    }
    return put(sink, "\"") && put(sink, color->code) && put(sink, " c ") && put(sink, value) &&
           put(sink, "\",\n");
}

static bool write_row(const cub_xpm *image, uint32_t y, cub_sink sink) {
    const uint32_t *row = image->indices + (size_t)y * image->width;
    bool written = put(sink, "\"");
    for (uint32_t x = 0; written && x < image->width; x++) {
        written = put(sink, image->palette[row[x]].code);
    }
    return written && put(sink, y + 1 < image->height ? "\",\n" : "\"\n");
}

bool cub_write_xpm(const cub_xpm *image, cub_sink sink) {
    bool written = write_header(image, sink);
    for (uint32_t i = 0; written && i < image->color_count; i++) {
        written = write_color(&image->palette[i], sink);
    }
    for (uint32_t y = 0; written && y < image->height; y++) {
        written = write_row(image, y, sink);
    }
    return written && put(sink, "};\n");
}
