// Finds, checks and decodes the textures that a scene names.
#pragma once

#include "format/files/file.h"

// Whether it ends in the extension of a format that we read, in any letter case.
bool textures_is_path(span value);

// A decoded image. Mipmaps are made only for the frames that it is split into, and tiles that split
// it alike share them.
typedef struct texture_pixels {
    image picture;
    animation whole, latest_split; // empty until they are asked for
} texture_pixels;

typedef struct texture_file {
    place path;
    uint32_t width, height; // zeros if it is faulty, or was not opened
    texture_pixels *pixels; // NULL then, and also if the scene is only being checked
} texture_file;

texture_file textures_read(loader *l, place path);

// The two steps of textures_read. The first judges the name and looks for the file.
bool textures_find(loader *l, place path, file *found);
texture_file textures_open(loader *l, place path, const file *f);

// Gives the file a copy of its texture in which this colour is transparent.
void textures_apply_color_key(loader *l, texture_file *f, uint32_t key);

// Splits a sprite sheet into frames. The animation is empty if the file has no pixels.
animation textures_split_frames(loader *l, const texture_file *strip, uint32_t frames,
                                uint32_t fps);
