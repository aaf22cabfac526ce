// A frame to the bytes of a file.
#pragma once

#include "base/arena.h"
#include "cub3d_internal.h"

// These return false if the sink refused, or if `scratch` failed.
bool encode_picture(arena *scratch, const cub_picture *picture, cub_format format, cub_sink sink);
bool encode_depth(arena *scratch, const float *depths, uint32_t width, uint32_t height,
                  cub_sink sink);
