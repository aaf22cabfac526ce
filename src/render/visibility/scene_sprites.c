#include "render/visibility/scene_sprites.h"

static sprite_instance scene_sprite(const void *owner, uint32_t index) {
    const view *v = owner;
    const cell c = v->scene->sprites.cells[index];
    const tile *t = scene_tile(v->scene, c.x, c.y);
    const fixed x = c.x * (fixed)CELL + CELL / 2;
    const fixed y = c.y * (fixed)CELL + CELL / 2;
    const int32_t z = scene_heights(v->scene, c).floor;
    return (sprite_instance){animation_frame(&t->picture, v->tick),
                             (int32_t)t->size,
                             (int32_t)t->lift,
                             x,
                             y,
                             x,
                             y,
                             .glows = t->glows,
                             .id = index,
                             .z = z,
                             .z_before = z};
}

sprite_instance_list scene_sprites(const view *v) {
    return (sprite_instance_list){scene_sprite, v, v->scene->sprites, v->scene->sprite_bounds,
                                  .is_centered = true};
}
