// The options of every command that draws a frame. They fill in a `cub_renderer_options`, whose
// width stays 0 unless the user gave a size.
#pragma once

#include "common/cli/option.h"

enum { FRAME_WIDTH = 1280, FRAME_HEIGHT = 720, FRAME_LONGEST_SIDE = 16384 };

extern const option frame_options[];

// A row for the table of a command that takes --no-hud. `offset` is that of its `cub_draw_flag`s.
#define NO_HUD_OPTION(offset)                                                                      \
    {                                                                                              \
        "no-hud", NULL, "draw the world alone: no gauges, weapon or captions",                     \
            frame_options_take_no_hud, offset, 0                                                   \
    }
bool frame_options_take_no_hud(option_arg arg, void *flags);
