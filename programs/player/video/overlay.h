// What the window shows over the game: the map, the keys, the pause, the frame time and messages.
// With all zeros it shows nothing, so the first frame is exactly what `render` draws.
#pragma once

#include "cub3d_internal.h"

// The status and the messages are the program's own short sentences. A finding may be any length.
enum { CAPTION_BYTES = 128 };

typedef struct captions {
    bool shows_map, shows_keys, shows_time;
    bool is_paused;
    int zoom;
    char status[CAPTION_BYTES];
    char message[CAPTION_BYTES]; // shown briefly
    uint64_t message_ends;
    char *faults; // shown until they are mended; NULL if there are none
    char *notice; // the message above the faults, while there are both
} captions;

void captions_release(captions *c);

void captions_say(captions *c, const char *message);

// Removes a message that has had its time. True if there was one.
bool captions_expire(captions *c);

// Shows the heading, the number of errors, and the first of them.
void captions_show_faults(captions *c, const char *heading, const cub_report *report);
void captions_clear_faults(captions *c);

void captions_zoom(captions *c, int steps);

// The overlay points into the captions. `draw_time` is in nanoseconds.
cub_overlay captions_overlay(captions *c, const cub_renderer_options *frame, uint64_t draw_time);
