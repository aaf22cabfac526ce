#include "render/heights/leg_sprites.h"

#include <float.h>

#include "render/surfaces/sprite_wall_fit.h"
#include "render/visibility/frustum.h"
#include "render/visibility/scene_sprites.h"

// More than the diagonal of any map.
#define MAX_REACH (2.0 * LIMIT_MAP_SIDE)

// Offers sprites to the legs from `first` up to `end`.
typedef struct collector {
    leg_sprites *sprites;
    const blend_list *list;
    const view *view;
    uint32_t first, end;
} collector;

bool view_has_sprites(const view *v) {
    bool has_any =
        v->scene->sprites.count > 0 || v->caller_sprites.places.count > 0 || v->reflection.picture;
    for (size_t i = 0; i < SPRITE_INSTANCE_LISTS; i++) {
        has_any |= v->sprite_instances[i].places.count > 0;
    }
    return has_any;
}

fixed view_highest_sprite(const view *v) {
    fixed top = v->scene->sprite_bounds.top;
    for (size_t i = 0; i < SPRITE_INSTANCE_LISTS; i++) {
        top = MAX(top, v->sprite_instances[i].bounds.top);
    }
    return v->scene->distance_field.highest + top;
}

static void bound_point(leg_bounds *b, const camera *c, point ray, double depth) {
    const point at = {c->eye.x + depth * ray.x, c->eye.y + depth * ray.y};
    b->least = (point){MIN(b->least.x, at.x), MIN(b->least.y, at.y)};
    b->most = (point){MAX(b->most.x, at.x), MAX(b->most.y, at.y)};
}

static void bound_column(leg_bounds *b, const camera *c, const stretch *s, int32_t origin,
                         int32_t x) {
    const double near = c->projection.focal / edge_scale_at(s->entry, x);
    const double far = c->projection.focal / edge_scale_at(s->exit, x);
    const bool has_exit = s->exit.first != 0 || s->exit.step != 0;
    const double reach = MIN(has_exit ? far : MAX(s->reach, near), MAX_REACH);
    b->near = MIN(b->near, near);
    b->far = MAX(b->far, far);
    b->reach = MAX(b->reach, reach);
    const point ray = camera_ray(c, origin + x);
    bound_point(b, c, ray, near);
    bound_point(b, c, ray, reach);
}

void leg_sprites_begin(leg_sprites *s, const blend_list *list, int32_t origin) {
    s->slices = depth_slices_begin();
    for (uint32_t i = 0; i < list->leg_count; i++) {
        s->bounds[i] = (leg_bounds){{LIMIT_FRAME_SIDE, 0},
                                    .near = DBL_MAX,
                                    .least = {DBL_MAX, DBL_MAX},
                                    .most = {-DBL_MAX, -DBL_MAX}};
    }
    for (const blend_item *item = list->items; item < list->items + list->count; item++) {
        if (item->is_face) {
            continue;
        }
        leg_bounds *b = &s->bounds[item->leg];
        const camera *c = &list->legs[item->leg].camera;
        b->columns.left = MIN(b->columns.left, origin + item->columns.left);
        b->columns.right = MAX(b->columns.right, origin + item->columns.right);
        bound_column(b, c, &item->stretch, origin, item->columns.left);
        if (item->columns.right - item->columns.left > 1) {
            bound_column(b, c, &item->stretch, origin, item->columns.right - 1);
        }
    }
}

// A quick test, which allows for wherever wall_fit may move the sprite.
static bool may_show(const sprite_instance *f, const camera *c, const leg_bounds *b) {
    const double moved = 1.5 * f->radius / CELL + 1e-3;
    const double depth = sprite_instance_depth(f, c);
    if (depth + moved < b->near || depth - moved > b->far) {
        return false;
    }
    const point at = sprite_instance_point(f);
    const double focal = c->projection.focal;
    // In columns from the middle of the frame, times the depth.
    const double aside =
        ((at.x - c->eye.x) * c->sideways.x + (at.y - c->eye.y) * c->sideways.y) * focal * focal;
    const double margin = (0.5 * f->size / CELL + moved) * focal + moved * c->projection.width;
    const double middle = 0.5 * c->projection.width;
    return aside + margin >= (b->columns.left - middle) * depth &&
           aside - margin <= (b->columns.right - middle) * depth;
}

static void add_billboard(const collector *k, const sprite_instance *f, uint32_t leg_index) {
    const leg *l = &k->list->legs[leg_index];
    const leg_bounds *bounds = &k->sprites->bounds[leg_index];
    const double depth = sprite_instance_depth(f, &l->camera);
    const depth_key key = {(float)depth, .id = f->id};
    billboard b;
    if (!sprite_batch_covers(&k->sprites->batch, key) ||
        !billboard_project_whole(&b, &l->camera, f, depth)) {
        return;
    }
    const column_range columns = leg_billboard_columns(l, &b);
    if (columns.right <= bounds->columns.left || columns.left >= bounds->columns.right) {
        return;
    }
    billboard *kept = sprite_batch_insert(&k->sprites->batch, key);
    if (kept) {
        *kept = b;
        kept->leg = leg_index;
        billboard_shade(kept, k->view, &l->camera, f, depth);
    }
}

static void offer(const collector *k, sprite_instance f, uint32_t fewest_hops) {
    if (!f.picture && !f.picture_in_mirrors) {
        return;
    }
    f.x = view_blend(f.x, f.x_before, k->view->lag);
    f.y = view_blend(f.y, f.y_before, k->view->lag);
    f.z = (int32_t)view_blend(f.z, f.z_before, k->view->lag);
    sprite_instance placed = {0};
    for (uint32_t i = k->first; i < k->end; i++) {
        const leg *l = &k->list->legs[i];
        const texture *picture =
            l->is_in_mirror && f.picture_in_mirrors ? f.picture_in_mirrors : f.picture;
        if (!picture || l->hops < fewest_hops ||
            !may_show(&f, &l->camera, &k->sprites->bounds[i])) {
            continue;
        }
        if (!placed.picture) {
            placed = f;
            wall_fit(k->view, &placed);
            placed.lift += placed.z; // a billboard counts from height 0
        }
        placed.picture = picture;
        add_billboard(k, &placed, i);
    }
}

static void offer_listed(void *context, const sprite_instance_list *list, uint32_t index) {
    offer(context, list->get(list->owner, index), 0);
}

static cell cell_on_map(const grid *g, point at) {
    return (cell){(int32_t)CLAMP(at.x, 0, g->width - 1), (int32_t)CLAMP(at.y, 0, g->height - 1)};
}

// Sprites that are listed by their cells are looked for in each leg's frustum, unless they are few.
static void collect_list(collector k, const sprite_instance_list *list) {
    enum { FEW_SPRITES = 8 };
    if (!list->places.cells || list->places.count <= FEW_SPRITES) {
        for (uint32_t i = 0; i < list->places.count; i++) {
            offer_listed(&k, list, i);
        }
        return;
    }
    const grid *g = &k.view->scene->grid;
    const sprite_batch *batch = &k.sprites->batch;
    for (k.first = 0; k.first < k.list->leg_count; k.first++) {
        const leg_bounds *b = &k.sprites->bounds[k.first];
        const double near = MAX(b->near, batch->near);
        const double far = MIN(b->reach, batch->far);
        if (near <= far) {
            const cell_box box = {cell_on_map(g, b->least), cell_on_map(g, b->most)};
            const frustum f =
                frustum_between(&k.list->legs[k.first].camera, b->columns.left, b->columns.right,
                                box, near, far, sprite_bounds_margin(list->bounds));
            k.end = k.first + 1;
            frustum_visit(&f, list, offer_listed, &k);
        }
    }
}

bool leg_sprites_next(leg_sprites *s, const blend_list *list, const view *v) {
    if (!sprite_batch_begin(&s->batch, &s->slices)) {
        return false;
    }
    const collector k = {s, list, v, 0, list->leg_count};
    const sprite_instance_list fixtures = scene_sprites(v);
    collect_list(k, &fixtures);
    for (size_t i = 0; i < SPRITE_INSTANCE_LISTS; i++) {
        collect_list(k, &v->sprite_instances[i]);
    }
    collect_list(k, &v->caller_sprites);
    offer(&k, v->reflection, 1);
    sprite_batch_end(&s->batch, &s->slices);
    return true;
}
