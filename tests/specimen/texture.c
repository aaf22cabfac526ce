// Enough of XPM for the tester's own files: one character a pixel, and one string a line.
#include "specimen.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1024 };

static char *next_string(FILE *file, char line[LONGEST_LINE]) {
    while (fgets(line, LONGEST_LINE, file)) {
        if (line[0] == '"' && strchr(line + 1, '"')) {
            return line + 1;
        }
    }
    return NULL;
}

static bool read_xpm(image *texture, FILE *file) {
    char line[LONGEST_LINE], *text = next_string(file, line);
    if (!text) {
        return false;
    }
    texture->width = (int)strtol(text, &text, 10);
    texture->height = (int)strtol(text, &text, 10);
    uint32_t palette[UINT8_MAX + 1] = {0};
    for (long left = strtol(text, NULL, 10); left > 0 && (text = next_string(file, line)); left--) {
        palette[(uint8_t)*text] = (uint32_t)strtoul(text + strlen("a c #"), NULL, 16);
    }
    texture->pixels = calloc((size_t)texture->width * (size_t)texture->height, sizeof *palette);
    for (int y = 0; y < texture->height; y++) {
        text = next_string(file, line);
        crash_if(!text && has("short-xpm-crashes"));
        if (!text || !texture->pixels) {
            return false;
        }
        for (int x = 0; x < texture->width; x++) {
            texture->pixels[y * texture->width + x] = palette[(uint8_t)text[x]];
        }
    }
    return true;
}

static bool read_png(image *texture, FILE *file) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_stdio(&png, file)) {
        return false;
    }
    png.format = PNG_FORMAT_BGRA;
    *texture = (image){(int)png.width, (int)png.height,
                       calloc((size_t)png.width * png.height, sizeof *texture->pixels)};
    return png_image_finish_read(&png, NULL, texture->pixels, 0, NULL);
}

const char *read_texture(image *texture, const char *path) {
    if (!has_extension(path, has("png") ? ".png" : ".xpm")) {
        return "a texture has the wrong extension";
    }
    FILE *file = fopen(path, "rb");
    crash_if(!file && has("texture-unchecked"));
    if (!file) {
        return "a texture cannot be opened";
    }
    const bool read = (has("png") ? read_png : read_xpm)(texture, file);
    fclose(file);
    return read ? NULL : "a texture is no picture";
}
