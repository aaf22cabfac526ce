// Ivy. Stems wander up the wall, and leaves, drawn texel by texel, crowd along them.
#ifndef ART_IVY_H
#define ART_IVY_H

#include "canvas.h"

#include <stdint.h>

typedef struct {
    int x, y;     ///< Where the stem starts.
    int rows;     ///< How far it grows: up if negative, hanging down if positive.
    float lean;   ///< Texels to the right for each row.
    float spread; ///< How far from the stem a leaf may be, in texels.
} vine;

void ivy_grow(canvas *c, uint32_t seed, const vine *vines, int count);

#endif
