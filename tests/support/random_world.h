// A small map with every kind of tile at random, and a random moment in it.
#pragma once

#include "scene/view.h"
#include "support/random.h"

enum { WORLD_SIDE = 10, WORLD_FIGURES = 6 };

typedef struct random_world {
    cub_scene *scene;
    opening doors[WORLD_SIDE * WORLD_SIDE];
    figure figures[WORLD_FIGURES];
} random_world;

// `elements` go before the map, each with a `|` after it. They must declare the tile `*`.
// Release it with cub_scene_destroy.
random_world random_world_make(rng *r, const char *elements);

// Borrows figures that may be anywhere, and gives each an id.
figure_list figure_list_of(const figure *figures, uint32_t count);

// Moves the doors and the figures too. The view borrows them.
view random_world_view(random_world *w, rng *r);
