#include "indexed_png.h"

#include <png.h>
#include <stdlib.h>

enum { MAX_COLORS = 256 };

typedef struct {
    int numbers[RAMP_COUNT][RAMP_STEPS]; // from 1; 0 until the colour is first used
    uint8_t rgba[MAX_COLORS][4];
    int count;
} color_map;

// Returns -1 if the colour is new and the map is full.
static int index_of(color_map *map, texel spot) {
    const bool clear = spot.material == RAMP_CLEAR;
    const int step = clear ? 0 : palette_step(spot.tone);
    int *number = &map->numbers[spot.material][step];
    if (*number == 0 && map->count < MAX_COLORS) {
        const uint32_t color = palette_color(spot.material, step);
        uint8_t *entry = map->rgba[map->count];
        entry[0] = (uint8_t)(color >> 16);
        entry[1] = (uint8_t)(color >> 8);
        entry[2] = (uint8_t)color;
        entry[3] = clear ? 0 : UINT8_MAX;
        *number = ++map->count;
    }
    return *number - 1;
}

static bool fail(const char *path, const char *cause) {
    fprintf(stderr, "cub3d-art: cannot write %s: %s\n", path, cause);
    return false;
}

static bool encode(FILE *file, const char *path, const canvas *c, uint8_t *indices) {
    color_map map = {0};
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const int index = index_of(&map, canvas_get(c, t.x, t.y));
        if (index < 0) {
            return fail(path, "it has more than 256 colours");
        }
        indices[t.y * c->width + t.x] = (uint8_t)index;
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)c->width,
        .height = (png_uint_32)c->height,
        .format = PNG_FORMAT_RGBA_COLORMAP,
        .colormap_entries = (png_uint_32)map.count,
    };
    return png_image_write_to_stdio(&image, file, 0, indices, 0, map.rgba) ||
           fail(path, image.message);
}

bool indexed_png_write(FILE *file, const char *path, const canvas *c) {
    uint8_t *indices = malloc((size_t)c->width * (size_t)c->height);
    const bool written = indices ? encode(file, path, c, indices) : fail(path, "out of memory");
    free(indices);
    return written;
}
