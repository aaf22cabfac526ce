#include "render/visibility/sprite_search.h"

#include "render/surfaces/sprite_wall_fit.h"
#include "render/visibility/frustum.h"
#include "render/visibility/scene_sprites.h"

// One batch, as it is being found.
typedef struct collector {
    const sprite_search *search;
    sprite_batch *batch;
} collector;

// How far an image of this size can reach from its middle, with a little more for rounding.
static fixed reach_of(fixed size) {
    return size / 2 + CELL / 100;
}

// A list with one tall sprite is searched beyond the walls. This soon drops the others there.
static bool is_beyond_walls(const sprite_search *s, const sprite_instance *f) {
    const cell_box box = s->visible_box;
    const fixed reach = reach_of(f->size);
    return !sprite_may_top_walls(s->view->scene, f) &&
           (f->x + reach < box.first.x * (fixed)CELL || f->y + reach < box.first.y * (fixed)CELL ||
            f->x - reach > (box.last.x + 1) * (fixed)CELL ||
            f->y - reach > (box.last.y + 1) * (fixed)CELL);
}

static void collect_sprite(void *context, const sprite_instance_list *list, uint32_t index) {
    const collector *c = context;
    const sprite_search *s = c->search;
    sprite_instance f = list->get(list->owner, index);
    if (!f.picture) {
        return;
    }
    f.x = view_blend(f.x, f.x_before, s->view->lag);
    f.y = view_blend(f.y, f.y_before, s->view->lag);
    wall_fit(s->view, &f);
    if (is_beyond_walls(s, &f)) {
        return;
    }

    const double depth = sprite_instance_depth(&f, s->camera);
    depth_key r = {(float)depth, .id = f.id};
    billboard b;
    if (!sprite_batch_covers(c->batch, r) ||
        !billboard_project(&b, s->view->scene, s->camera, s->walls, &f, depth)) {
        return;
    }
    r.top = (int16_t)b.rows.top;
    r.bottom = (int16_t)b.rows.bottom;
    billboard *kept = sprite_batch_insert(c->batch, r);
    if (kept) {
        *kept = b;
        billboard_shade(kept, s->view, s->camera, &f, depth);
    }
}

static frustum frustum_for(const collector *c, const sprite_instance_list *list) {
    const sprite_search *s = c->search;
    const cub_scene *scene = s->view->scene;
    const cell_box map = {{0, 0}, {scene->grid.width - 1, scene->grid.height - 1}};
    const double margin = list->is_centered ? (double)reach_of(list->bounds.size) / CELL
                                            : sprite_bounds_margin(list->bounds);
    return frustum_between(s->camera, 0, s->camera->projection.width,
                           scene->sky && list->bounds.top > CELL ? map : s->visible_box,
                           c->batch->near, c->batch->far, margin);
}

static void collect_list(collector *c, const sprite_instance_list *list) {
    const cell_list *places = &list->places;
    if (!places->cells || places->count == 0) {
        for (uint32_t i = 0; i < places->count; i++) {
            collect_sprite(c, list, i);
        }
        return;
    }
    const frustum f = frustum_for(c, list);
    frustum_visit(&f, list, collect_sprite, c);
}

sprite_search sprite_search_begin(const view *v, const camera *c, const strip_group *walls,
                                  cell_box visible_box) {
    return (sprite_search){v, c, walls, visible_box, depth_slices_begin()};
}

bool sprite_search_next(sprite_search *s, sprite_batch *batch) {
    if (!sprite_batch_begin(batch, &s->slices)) {
        return false;
    }
    collector c = {s, batch};
    const sprite_instance_list fixtures = scene_sprites(s->view);
    collect_list(&c, &fixtures);
    for (size_t i = 0; i < SPRITE_INSTANCE_LISTS; i++) {
        collect_list(&c, &s->view->sprite_instances[i]);
    }
    collect_list(&c, &s->view->caller_sprites);
    sprite_batch_end(batch, &s->slices);
    return true;
}
