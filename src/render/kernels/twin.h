// The twin of scalar.c, written once for every width of vector.
#pragma once

#include "render/kernels/twin_rows.h"
#include "render/kernels/twin_sky.h"
#include "render/kernels/twin_strips.h"

#define TWIN_KERNEL(name, needs)                                                                   \
    { name, needs, fill, plane, lamplight, sky, walls, shaded_walls, layer }
