// The colour that MiniLibX reads from a definition such as "c light blue m white".
#pragma once

#include "base/span.h"
#include "image/image.h"

typedef struct minilibx_color {
    span words; // what it takes for the colour; if empty, it refuses the file
    bool has_two_words;
    bool is_known; // an unknown name is black
    texel value;   // the 32 bits that it stores in a pixel
} minilibx_color;

// A quote must follow `definition` in memory, as one does in a file.
minilibx_color minilibx_color_parse(span definition);
