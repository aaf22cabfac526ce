// The SIMD version of scalar.c, written once for every width of vector.
#pragma once

#include "render/kernels/edge_loops.h"
#include "render/kernels/face_loops.h"
#include "render/kernels/ramp_loops.h"
#include "render/kernels/scanline_loops.h"
#include "render/kernels/simd_paint.h"
#include "render/kernels/simd_sky.h"
#include "render/kernels/simd_spans.h"
#include "render/kernels/simd_strips.h"
#include "render/kernels/wall_loops.h"
