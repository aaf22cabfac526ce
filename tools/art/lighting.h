// Baked lighting, from a sun at the upper left. The engine does no shading of its own.
#ifndef ART_LIGHTING_H
#define ART_LIGHTING_H

#include "canvas.h"

/// Shades the finished canvas from its heights. `exposure` is added everywhere, in steps.
/// Paint flames and other emissive things afterwards.
void light_bake(canvas *c, float exposure);

/// Darkens the edge of a sprite, most on the side away from the sun, so that it stands out.
void light_outline(canvas *c);

/// A pool of light, `steps` brighter at its centre.
void light_glow(canvas *c, point center, float radius, float steps);

#endif
