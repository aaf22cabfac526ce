// What a cub_texture holds.
#pragma once

#include "image/texture.h"

struct cub_texture {
    arena memory; // holds this struct too
    const texture *mipmaps;
};
