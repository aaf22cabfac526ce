// The SIMD version of scalar.c, written once for every width of vector.
#pragma once

#include "render/kernels/edge_loops.h"
#include "render/kernels/simd_sky.h"
#include "render/kernels/simd_spans.h"
#include "render/kernels/simd_strips.h"

#define SIMD_KERNEL(name, needs)                                                                   \
    {                                                                                              \
        name, needs, fill, texture_span, light_span, sky, walls, shaded_walls, graded_walls,       \
            blend, cut_region, map_face                                                            \
    }
