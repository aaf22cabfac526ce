// What the window shows over the game: the map, the keys, the pause, the frame time and messages.
// With all zeros it shows nothing, so the first frame is exactly what `render` draws.
#pragma once

#include "cub3d.h"

enum { OVERLAY_STATUS_BYTES = 128 };

typedef enum map_view { MAP_NONE, MAP_SMALL, MAP_FULL } map_view;

typedef struct overlay_state {
    map_view map, under_full_map;
    bool shows_keys, shows_time;
    bool is_paused;
    int zooms[MAP_FULL + 1];
    char status[OVERLAY_STATUS_BYTES];
    char *message; // shown briefly; NULL if there is none
    uint64_t message_ends;
    char *faults; // shown until they are fixed; likewise
    char *notice; // the message above the faults, while there are both
    char *panel;
} overlay_state;

void overlay_release(overlay_state *c);

// Goes back to the map that was shown before the full one. False if that one is not open.
bool overlay_close_full_map(overlay_state *c);

void overlay_show_message(overlay_state *c, const char *message);
void overlay_clear_message(overlay_state *c);

// Removes a message that has had its time. True if there was one.
bool overlay_expire(overlay_state *c);

// Shows the heading, the number of errors, and the first of them.
void overlay_show_faults(overlay_state *c, const char *heading, const cub_report *report);
void overlay_clear_faults(overlay_state *c);

typedef struct overlay_context {
    const cub_settings *settings;
    const cub_renderer_options *frame;
    uint64_t draw_time; // in nanoseconds
    bool is_game;       // so the maps show only what has been seen
    bool has_menu;      // so Esc does not quit
    const char *prompt; // for when there is nothing else to say, or NULL
    bool in_menu;       // which takes the place of the maps and the panels
} overlay_context;

// The result points into the state.
cub_overlay overlay_build(overlay_state *c, const overlay_context *context);
