// Finds, checks and decodes the textures that a scene names.
#pragma once

#include "format/loader.h"

// Whether it ends in the extension of a format that we read, in any letter case.
bool textures_is_path(span value);

typedef struct texture_file {
    place path;
    uint32_t width, height; // zeros if it is faulty
    const texture *texture; // NULL then, and also if the scene is only being checked
} texture_file;

texture_file textures_read(loader *l, place path);

// Gives the file a copy of its texture in which this colour is transparent.
void textures_apply_color_key(loader *l, texture_file *f, uint32_t key);

// Splits a sprite sheet into frames. The animation is empty if the file has no texture.
animation textures_split_frames(loader *l, const texture_file *strip, uint32_t frames,
                                uint32_t fps);
