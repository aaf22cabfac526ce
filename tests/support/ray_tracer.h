// A slow ray tracer for scenes with heights, written from the manual's rules. It shares no code and
// no method with the renderer: it tries each ray, in three dimensions, against every surface that
// there is. It knows the nearest filter, fog and ambient light, but no lamps.
#pragma once

#include "world/view.h"

// The renderer must follow at least this many portals and mirrors.
enum { TRACER_MAX_HOPS = 8 };

typedef struct traced_pixel {
    double color[3]; // blue, green and red
    double depth;    // FLT_MAX for the background
    int hops;        // past TRACER_MAX_HOPS, nothing else is set
    bool has_holes;  // the image that it shows
} traced_pixel;

// The ray goes one cell along the heading, `right` to the right, and `up` above the view's pitch.
traced_pixel ray_trace(const view *v, double right, double up);
