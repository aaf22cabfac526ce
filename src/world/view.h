// One moment of a game, as the simulation hands it to the renderer. They share nothing else.
//
// A frame falls between two ticks. The camera is already interpolated. Doors and sprites are given
// at both ticks, and the renderer interpolates only those that it can see.
#pragma once

#include "world/hud_state.h"
#include "world/world.h"

// A sprite that can move, change or vanish.
typedef struct sprite_instance {
    const texture *picture; // NULL if it is not to be seen
    int32_t size, lift;     // as a tile's
    fixed x, y, x_before, y_before;
    // It is drawn at least this far from walls. At most half its size; 0 leaves it where it is.
    int32_t radius;
    // Unique. Of two sprites at one depth, the lower id is in front. The scene's own sprites use
    // their indices.
    uint32_t id;
    int32_t z, z_before; // the height that `lift` counts from
    // Unless it is NULL, mirrors show this in place of `picture`.
    const texture *picture_in_mirrors;
    // It never looks nearer than this, so that it cannot fill the frame. 0 sets no limit.
    int32_t least_depth;
    bool glows;
    bool flashes;    // it glows for a moment, unless the view has less flashing
    uint8_t dimming; // how much of its light it loses, in 256ths
} sprite_instance;

// Sprites of one kind. Each is made only when it is asked for, so those out of view cost nothing.
typedef struct sprite_instance_list {
    sprite_instance (*get)(const void *owner, uint32_t index);
    const void *owner;
    cell_list places; // the cell of each; only a count, with NULL for `cells`, if they move
    sprite_bounds bounds;
    bool is_centered; // each is always drawn in the middle of its cell
} sprite_instance_list;

enum { SPRITE_INSTANCE_LISTS = 7 };

typedef struct view {
    const cub_scene *scene;
    pose camera;      // always in a walkable cell
    fixed eye_height; // above height 0, and always between the cell's floor and its ceiling
    fixed pitch;      // the angle above level, within 80 degrees either way
    uint64_t tick;    // the clock for animations
    fixed lag;        // from 0, the latest tick, to CELL, the tick before it
    bool less_flashing, less_bobbing;

    const door_opening *doors;     // one for each of the scene's
    const door_opening *open_door; // one of those, to be drawn fully open; or NULL
    const lift_rise *lifts;        // one for each of the scene's
    const bool *switches;          // likewise: whether it is on
    sprite_instance reflection;    // the player, as mirrors and portals show them
    sprite_instance_list sprite_instances[SPRITE_INSTANCE_LISTS];
    sprite_instance_list caller_sprites; // not the game's, but those of the program that draws it
    hud hud;
} view;

static inline fixed view_blend(fixed now, fixed before, fixed lag) {
    return now + (before - now) * lag / CELL;
}

static inline world view_world(const view *v) {
    return (world){v->scene, v->doors, v->lifts};
}

static inline cell view_camera_cell(const view *v) {
    return (cell){(int32_t)(v->camera.x / CELL), (int32_t)(v->camera.y / CELL)};
}

// These take a cell that has a door.
static inline const door_opening *view_door(const view *v, int32_t x, int32_t y) {
    return &v->doors[cell_list_find(&v->scene->doors, x, y)];
}

static inline fixed view_opening(const view *v, int32_t x, int32_t y) {
    const door_opening *door = view_door(v, x, y);
    return door == v->open_door ? CELL : view_blend(door->now, door->before, v->lag);
}
