// Scaled image drawing. It is quickest for opaque or transparent texels, which need no blending.
#pragma once

#include "image/texture.h"
#include "render/light_rgb.h"
#include "ui/draw/paint.h"

// Scales the image to `r`, and lights it. Each pixel takes the texel under its centre.
void blit_image(const clipped_canvas *target, rect r, const image *source, light_rgb light);

// The same for the part of a texture that is not transparent, as large as fits in the middle of
// `r`.
void blit_trimmed(const clipped_canvas *target, rect r, const texture *t);

// Stretches the mipmap that suits `r`, and skips its transparent margins.
void blit_sprite(const clipped_canvas *target, rect r, const texture *t, light_rgb light);
