#include "render/visibility/sprite_search.h"

#include <assert.h>

#include "render/surfaces/sprite_wall_fit.h"
#include "render/visibility/frustum.h"

// Any nearer, and one texel would fill the frame.
#define NEAR_PLANE 0.05
// More than the diagonal of any map.
#define FAR_PLANE (2.0F * LIMIT_MAP_SIDE)

static_assert(LIMIT_FRAME_SIDE <= INT16_MAX, "a depth_key can hold any row");

// One batch, as it is being found.
typedef struct collector {
    const sprite_search *search;
    sprite_batch *batch;
    bool overflowed;
} collector;

void sprite_batch_create(sprite_batch *list, arena *storage) {
    list->billboards = arena_alloc(storage, BATCH_SPRITES, sizeof *list->billboards);
    list->keys = arena_alloc(storage, BATCH_SPRITES, sizeof *list->keys);
}

// Returns the billboard to fill in, or NULL if the batch is full of farther sprites.
static billboard *batch_insert(collector *c, depth_key r) {
    sprite_batch *batch = c->batch;
    if (batch->count < BATCH_SPRITES) {
        r.index = batch->count;
        depth_heap_push(batch->keys, batch->count++, r);
        return &batch->billboards[r.index];
    }
    c->overflowed = true;
    if (depth_key_is_nearer(&r, &batch->keys[0])) {
        return NULL;
    }
    r.index = batch->keys[0].index;
    depth_heap_replace_nearest(batch->keys, batch->count, r);
    return &batch->billboards[r.index];
}

static void collect_sprite(collector *c, const sprite_instance_list *list, uint32_t index) {
    const sprite_search *s = c->search;
    sprite_instance f = list->get(list->owner, index);
    if (!f.picture) {
        return;
    }
    f.x = view_blend(f.x, f.x_before, s->view->lag);
    f.y = view_blend(f.y, f.y_before, s->view->lag);
    wall_fit(s->view, &f);

    const point at = sprite_instance_point(&f);
    const point eye = s->camera->eye;
    const double depth =
        (at.x - eye.x) * s->camera->forward.x + (at.y - eye.y) * s->camera->forward.y;
    depth_key r = {(float)depth, .id = f.id};
    billboard b;
    if (depth < NEAR_PLANE || r.depth <= c->batch->near || !depth_key_is_nearer(&r, &s->done) ||
        !billboard_project(&b, s->view->scene, s->camera, s->walls, &f, depth)) {
        return;
    }
    r.top = (int16_t)b.rows.top;
    r.bottom = (int16_t)b.rows.bottom;
    billboard *kept = batch_insert(c, r);
    if (kept) {
        *kept = b;
        billboard_shade(kept, s->view, &f, depth);
    }
}

static frustum frustum_for(const collector *c, sprite_bounds bounds) {
    const sprite_search *s = c->search;
    const cub_scene *scene = s->view->scene;
    const cell_box map = {{0, 0}, {scene->grid.width - 1, scene->grid.height - 1}};
    // A sprite may be anywhere in its cell. wall_fit may move it by its radius along both axes, and
    // its image reaches one more radius from there.
    const double margin = 0.75 + 1.25 * (double)bounds.size / CELL;
    return frustum_between(s->camera, scene->sky && bounds.top > CELL ? map : s->visible_box,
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
    const frustum f = frustum_for(c, list->bounds);
    for (uint32_t first = cell_list_next_in(places, f.box, 0); first < places->count;) {
        const int32_t y = places->cells[first].y;
        const cell_box row = frustum_row(&f, y);
        for (uint32_t i = cell_list_next_in(places, row, first); i < places->count;
             i = cell_list_next_in(places, row, i + 1)) {
            collect_sprite(c, list, i);
        }
        first =
            cell_list_next_in(places, f.box, cell_list_seek(places, (cell){f.box.first.x, y + 1}));
    }
}

static sprite_instance scene_sprite(const void *owner, uint32_t index) {
    const view *v = owner;
    const cell c = v->scene->sprites.cells[index];
    const tile *t = scene_tile(v->scene, c.x, c.y);
    const fixed x = c.x * (fixed)CELL + CELL / 2;
    const fixed y = c.y * (fixed)CELL + CELL / 2;
    return (sprite_instance){animation_frame(&t->picture, v->tick),
                             (int32_t)t->size,
                             (int32_t)t->lift,
                             x,
                             y,
                             x,
                             y,
                             .glows = t->glows,
                             .id = index};
}

sprite_search sprite_search_begin(const view *v, const camera *c, const strip_group *walls) {
    sprite_search s = {v, c, walls, .done.depth = FAR_PLANE, .thickness = FAR_PLANE};
    bool has_any = v->scene->sprites.count > 0;
    for (size_t i = 0; i < SPRITE_INSTANCE_LISTS; i++) {
        has_any |= v->sprite_instances[i].places.count > 0;
    }
    if (has_any) {
        s.visible_box = frustum_box_of_walls(c, walls);
    }
    return s;
}

// The first batch looks at every depth. If it overflows, each later one looks only in a slice about
// as thick as the last that filled a batch, so the whole search takes nearly linear time.
bool sprite_search_next(sprite_search *s, sprite_batch *batch) {
    if (s->done.depth == 0) {
        return false;
    }
    batch->count = 0;
    batch->far = s->done.depth;
    batch->near = MAX(batch->far - s->thickness, 0);
    collector c = {s, batch, false};
    const cub_scene *scene = s->view->scene;
    collect_list(
        &c, &(sprite_instance_list){scene_sprite, s->view, scene->sprites, scene->sprite_bounds});
    for (size_t i = 0; i < SPRITE_INSTANCE_LISTS; i++) {
        collect_list(&c, &s->view->sprite_instances[i]);
    }
    collect_list(&c, &s->view->caller_sprites);
    depth_heap_sort(batch->keys, batch->count);

    if (c.overflowed) {
        s->done = batch->keys[batch->count - 1];
        batch->near = s->done.depth;
        s->thickness = batch->keys[0].depth - batch->near + 1;
    } else {
        s->done = (depth_key){batch->near, .id = UINT32_MAX};
        s->thickness *= 2;
    }
    return true;
}
