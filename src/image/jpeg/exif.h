// The orientation tag, with which a camera says how to turn the pixels that it stored.
#pragma once

#include "base/span.h"

// Mirror first, then transpose.
typedef struct orientation {
    bool mirrors_x, mirrors_y, transposes;
} orientation;

// Reads the data of an APP1 segment. False if it is not EXIF, or has no valid orientation.
bool exif_read_orientation(span segment, orientation *o);
