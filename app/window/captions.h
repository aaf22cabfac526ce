// What the window shows over the game: the map, the keys, the pause, the frame time and messages.
// With all zeros it shows nothing, so the first frame is exactly what `render` draws.
#pragma once

#include "cub3d_internal.h"

enum { CAPTION_BYTES = 1024 };

typedef struct captions {
    bool shows_map, shows_keys, shows_time;
    bool is_paused;
    int zoom;
    char status[CAPTION_BYTES];
    char faults[CAPTION_BYTES];  // shown until they are mended
    char message[CAPTION_BYTES]; // shown in their place, briefly
    uint64_t message_ends;
} captions;

void captions_say(captions *c, const char *message);

// Removes a message that has had its time. True if there was one.
bool captions_expire(captions *c);

// Shows the report's first errors. One that has none clears them.
void captions_show_faults(captions *c, const cub_report *report);

void captions_zoom(captions *c, int steps);

// The overlay points into the captions. `draw_time` is in nanoseconds.
cub_overlay captions_overlay(captions *c, const cub_renderer_options *frame, uint64_t draw_time);
