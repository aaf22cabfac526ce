// The options of every command that draws a frame. They fill in a `cub_renderer_options`, whose
// width stays 0 unless the user gave a size.
#pragma once

#include "common/cli/option.h"

enum { FRAME_WIDTH = 1280, FRAME_HEIGHT = 720, FRAME_LONGEST_SIDE = 16384 };

extern const option frame_options[];
