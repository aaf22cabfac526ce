// The hook for builds without libpng.
#pragma once

#include "cub3d.h"

// A build without libpng, such as WebAssembly's, leaves this call for the program to define.
// It decodes a PNG file whose header gives this width and height, or returns false. `rgba` takes
// four bytes a pixel, row by row with no gap: samples as they are stored, scaled to 8 bits, with no
// gamma and not premultiplied.
bool cub_supply_png(const void *file, size_t size, uint32_t width, uint32_t height, uint8_t *rgba);
