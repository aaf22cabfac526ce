// A small map with every kind of tile at random, and random views of it.
#pragma once

#include "support/random.h"
#include "world/view.h"

enum { WORLD_SIDE = 10, WORLD_SPRITE_INSTANCES = 6 };

typedef struct random_world {
    cub_scene *scene;
    door_opening doors[WORLD_SIDE * WORLD_SIDE];
    sprite_instance sprite_instances[WORLD_SPRITE_INSTANCES];
} random_world;

// `elements` go before the map, each with a `|` after it. They must declare the tile `*`.
// Release it with cub_scene_destroy.
random_world random_world_make(rng *r, const char *elements);

// Borrows sprites that may be anywhere, and gives each an id.
sprite_instance_list sprite_instance_list_of(const sprite_instance *sprite_instances,
                                             uint32_t count);

// Moves the doors and the sprites too. The view borrows them.
view random_world_view(random_world *w, rng *r);
