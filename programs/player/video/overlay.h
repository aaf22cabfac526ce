// What the window shows over the game: the map, the keys, the pause, the frame time and messages.
// With all zeros it shows nothing, so the first frame is exactly what `render` draws.
#pragma once

#include "cub3d.h"

// The status and the messages are the program's own short sentences. A finding may be any length.
enum { OVERLAY_TEXT_BYTES = 128 };

typedef struct overlay_state {
    bool shows_map, shows_keys, shows_time;
    bool is_paused;
    int zoom;
    char status[OVERLAY_TEXT_BYTES];
    char message[OVERLAY_TEXT_BYTES]; // shown briefly
    uint64_t message_ends;
    char *faults; // shown until they are fixed; NULL if there are none
    char *notice; // the message above the faults, while there are both
} overlay_state;

void overlay_release(overlay_state *c);

void overlay_show_message(overlay_state *c, const char *message);

// Removes a message that has had its time. True if there was one.
bool overlay_expire(overlay_state *c);

// Shows the heading, the number of errors, and the first of them.
void overlay_show_faults(overlay_state *c, const char *heading, const cub_report *report);
void overlay_clear_faults(overlay_state *c);

void overlay_zoom(overlay_state *c, int steps);

// The result points into the state. `draw_time` is in nanoseconds.
cub_overlay overlay_build(overlay_state *c, const cub_renderer_options *frame, uint64_t draw_time);
