// Finds the sprites that each leg of a slab may show. One sprite can show in many legs.
#pragma once

#include "render/heights/blend_list.h"
#include "render/visibility/sprite_batch.h"

// Holds all the stretches of one leg.
typedef struct leg_bounds {
    column_range columns; // in the frame; `right` is 0 if the leg has no stretch
    double near, far;
    double reach;      // as `far`, for the sprites that are listed by their cells
    point least, most; // on the map, up to that depth
} leg_bounds;

typedef struct leg_sprites {
    leg_bounds bounds[BLEND_LEGS];
    depth_slices slices;
    // A billboard of a mirrored leg is projected as in any other. Its columns count from the right.
    sprite_batch batch;
} leg_sprites;

bool view_has_sprites(const view *v);

// No sprite that is listed by its cell is higher than this.
fixed view_highest_sprite(const view *v);

// `origin` is the slab's first column in the frame.
void leg_sprites_begin(leg_sprites *s, const blend_list *list, int32_t origin);

// Fills the next batch, from far to near. False after the last.
bool leg_sprites_next(leg_sprites *s, const blend_list *list, const view *v);

// The columns of the frame that a billboard covers.
static inline column_range leg_billboard_columns(const leg *l, const billboard *b) {
    const int32_t width = l->camera.projection.width;
    return l->is_mirrored ? (column_range){width - b->right, width - b->left}
                          : (column_range){b->left, b->right};
}
