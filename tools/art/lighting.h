// The sun, high and to the left. The engine shows textures unshaded, so all depth is baked here.
#ifndef ART_LIGHTING_H
#define ART_LIGHTING_H

#include "canvas.h"

/// Turns relief into tone, once the painting is done. `exposure` is added everywhere, in steps.
/// Paint flames and whatever else shines afterwards.
void light_bake(canvas *c, float exposure);

/// Darkens the edge of a sprite, most on the side away from the sun, to part it from any wall.
void light_outline(canvas *c);

/// A pool of light, `steps` brighter at its centre.
void light_glow(canvas *c, point center, float radius, float steps);

#endif
