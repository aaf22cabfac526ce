// Writes XPM3 in its plainest form, which MiniLibX reads too.
#pragma once

#include "cub3d.h"

enum { CUB_XPM_TRANSPARENT = 1 << 24 };

typedef struct cub_xpm_color {
    char code[8]; // the string that stands for this colour; all codes have the same length
    uint32_t rgb; // 0xRRGGBB, or CUB_XPM_TRANSPARENT
} cub_xpm_color;

typedef struct cub_xpm {
    const char *name; // of the C array
    uint32_t width, height;
    const cub_xpm_color *palette;
    uint32_t color_count;
    const uint32_t *indices; // into the palette, row by row
} cub_xpm;

// False if the sink refused. It allocates nothing.
bool cub_write_xpm(const cub_xpm *image, cub_sink sink);
