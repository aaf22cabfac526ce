// Writes an image as a PNG, BMP or PPM file, and a depth buffer as a PFM file.
#pragma once

#include "base/arena.h"

// These return false if writing to the sink fails, or memory runs out.
bool encode_image(arena *scratch, const cub_image *source, cub_file_format format, cub_sink sink);
bool encode_depth(arena *scratch, const float *depths, uint32_t width, uint32_t height,
                  cub_sink sink);
