// What the lightmap holds for a cell, at one height, with doors as far open as a view shows them.
//
// Heights are in cells above height 0. The eye says which side of a door is seen, so behind a
// portal or a mirror it is the virtual camera's.
#pragma once

#include "render/camera.h"
#include "render/light_rgb.h"

typedef struct light_slice {
    const cell_light *lower, *upper; // the lightmap's levels round it; NULL where they are dark
    int32_t blend;                   // the share of `upper`, out of WEIGHT_ONE
    cell cell;
} light_slice;

extern const light_square light_square_dark;

// These take a cell of the map. A lift's floor is where the view shows it.
light_slice light_slice_of_floor(const view *v, cell in);
light_slice light_slice_of_ceiling(const view *v, cell in);
light_slice light_slice_of_top(const view *v, cell in); // of a wall or a roof

// A flat scene has the same light at every height.
static inline light_slice light_slice_flat(const cub_scene *scene, cell in) {
    return (light_slice){.lower = lightmap_at(&scene->lightmap, in, 0), .cell = in};
}

// All of a slice's light, as one square of samples.
light_square light_slice_sum(const light_slice *s, const view *v, point eye);

// On a wall, a riser or a lintel at one side of the cell before it, which may be off the map.
light_line light_on_face(const view *v, point eye, cell before, face side, double z);

// On a door, a window or the wall above either.
light_line light_on_panel(const view *v, point eye, cell in, bool runs_east, double z);

// On a sprite whose middle is at this point of the map, or off it. It includes the ambient light.
light_rgb light_on_sprite(const view *v, point at, double z);
