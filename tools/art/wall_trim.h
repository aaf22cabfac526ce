// The stone bands at the top (cornice) and bottom (plinth) of a wall. Every wall has them at the
// same heights, so they continue round corners.
#ifndef ART_WALL_TRIM_H
#define ART_WALL_TRIM_H

#include "canvas.h"

#include <stdint.h>

/// The rows between them, which each wall fills in its own way.
enum { FIELD_TOP = 16, FIELD_BOTTOM = 106, FIELD_HEIGHT = FIELD_BOTTOM - FIELD_TOP };

void trim_cornice(canvas *c, uint32_t seed);
void trim_plinth(canvas *c, uint32_t seed);

#endif
