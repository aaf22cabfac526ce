// The doors of a scene as they open and shut. A tick spends nothing on those that are at rest.
#pragma once

#include "world/collision.h"
#include "world/view.h"

typedef struct door {
    bool wants_open;
    bool is_busy;
    bool was_opened;
    uint32_t ticks_left; // before it shuts by itself
} door;

// `openings` and `states` have an item for each of the scene's doors.
typedef struct doors {
    world world;
    const cub_scene *scene;
    door_opening *openings;
    door *states;
    uint32_t *busy; // the doors that are moving, or waiting to
    uint32_t busy_count;
} doors;

// False if memory runs out.
bool doors_create(doors *all, arena *storage, const cub_scene *scene);
void doors_reset(doors *all);

// These take a cell that has a door.
fixed doors_opening(const doors *all, cell c);
bool doors_was_opened(const doors *all, cell c);
bool doors_let_pass(const doors *all, cell c);
bool doors_want_open(const doors *all, cell c);
// Starts to open it, or keeps it open for its whole wait from now.
void doors_open(doors *all, cell c);
void doors_open_at_once(doors *all, cell c);
void doors_shut(doors *all, cell c);

// Keeps open every door whose cell has some of a body in it.
void doors_hold_open(doors *all, vec2 at);

void doors_advance(doors *all);
