// The sun, high and to the left. The engine shows textures unshaded, so all depth is baked here.
#ifndef ART_LIGHT_H
#define ART_LIGHT_H

#include "canvas.h"

/// Turns relief into tone, once the painting is done. `exposure` is added everywhere, in steps.
void light_bake(canvas *c, float exposure);

#endif
