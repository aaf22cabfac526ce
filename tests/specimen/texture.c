// Enough of XPM and XPM42 for the tester's own files: one string a line, and a pixel's first
// character tells its colour.
#include "demands.h"
#include "specimen.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 4096 };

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
    long left = strtol(text, &text, 10);
    const long characters = strtol(text, NULL, 10);
    if (characters != 2 && has("xpm-two-characters")) {
        return false;
    }
    uint32_t palette[UINT8_MAX + 1] = {0};
    for (; left > 0 && (text = next_string(file, line)); left--) {
        palette[(uint8_t)*text] = (uint32_t)strtoul(text + characters + strlen(" c #"), NULL, 16);
    }
    texture->pixels = calloc((size_t)texture->width * (size_t)texture->height, sizeof *palette);
    for (int y = 0; y < texture->height; y++) {
        text = next_string(file, line);
        crash_if(!text && has("short-xpm-crashes"));
        if (!text || !texture->pixels) {
            return false;
        }
        for (int x = 0; x < texture->width; x++) {
            texture->pixels[y * texture->width + x] = palette[(uint8_t)text[x * characters]];
        }
    }
    return true;
}

static bool read_xpm42(image *texture, FILE *file) {
    char line[LONGEST_LINE], *text;
    if (!fgets(line, sizeof line, file) || strcmp(line, "!XPM42\n") != 0 ||
        !fgets(line, sizeof line, file)) {
        return false;
    }
    texture->width = (int)strtol(line, &text, 10);
    texture->height = (int)strtol(text, &text, 10);
    uint32_t palette[UINT8_MAX + 1] = {0};
    for (long left = strtol(text, NULL, 10); left > 0 && fgets(line, sizeof line, file); left--) {
        palette[(uint8_t)*line] = (uint32_t)(strtoul(line + strlen("a #"), NULL, 16) >> 8);
    }
    texture->pixels = calloc((size_t)texture->width * (size_t)texture->height, sizeof *palette);
    for (int y = 0; y < texture->height; y++) {
        if (!texture->pixels || !fgets(line, sizeof line, file) ||
            strcspn(line, "\n") != (size_t)texture->width) {
            return false;
        }
        for (int x = 0; x < texture->width; x++) {
            texture->pixels[y * texture->width + x] = palette[(uint8_t)line[x]];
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
    const char *extension = has("png") ? ".png" : has("xpm42") ? ".xpm42" : ".xpm";
    if (!has_extension(path, extension) && !has("any-texture-name")) {
        return "a texture has the wrong extension";
    }
    const char *complaint = demand_of_texture_path(path);
    if (complaint) {
        return complaint;
    }
    FILE *file = fopen(path, "rb");
    crash_if(!file && has("texture-unchecked"));
    if (!file) {
        return "a texture cannot be opened";
    }
    const bool read = (has("png") ? read_png : has("xpm42") ? read_xpm42 : read_xpm)(texture, file);
    fclose(file);
    return read ? demand_of_texture(texture) : "a texture is no picture";
}
