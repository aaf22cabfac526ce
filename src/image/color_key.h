// A colour key is an opaque colour that stands for transparency. Programs that blend no pixels
// skip it when they draw a sprite.
#pragma once

#include "image/image.h"

// Whether the image shows a shape on a background of one colour, which `*key` then holds.
bool color_key_detect(const image *img, uint32_t *key);

// Black, or one of the loud colours that artists choose because nothing else has them.
bool color_key_is_customary(uint32_t key);

// Copies the image, with every texel of that colour transparent. False if memory runs out.
bool color_key_apply(image *copy, arena *storage, const image *img, uint32_t key);
