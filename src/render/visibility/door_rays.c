#include "render/visibility/door_rays.h"

// One column's ray, as it passes through doors.
typedef struct door_ray {
    const view *view;
    const camera *camera;
    point ray;
    panel_stack *stack;
    int column;
    int panels; // that it has passed through
} door_ray;

// Moves a hit from the side of a door's cell to the middle. False if the ray leaves before that.
static bool intersect_panel_plane(const door_ray *p, hit *h) {
    const cub_scene *scene = p->view->scene;
    const point eye = p->camera->eye;
    const bool runs_east = door_runs_east(&scene->grid, scene->tiles, h->x, h->y);
    const double speed = runs_east ? p->ray.y : p->ray.x;
    if (speed == 0) {
        return false;
    }
    const double depth = (runs_east ? h->y + 0.5 - eye.y : h->x + 0.5 - eye.x) * (1 / speed);
    if (depth <= 0 || depth < h->depth || depth >= ray_exit_depth(eye, p->ray, h)) {
        return false;
    }
    h->depth = depth;
    if (runs_east) {
        h->toward = speed > 0 ? FACE_SOUTH : FACE_NORTH;
    } else {
        h->toward = speed > 0 ? FACE_EAST : FACE_WEST;
    }
    return true;
}

static bool hit_panel(const door_ray *p, const tile *door, hit h, wall_hit *seen) {
    if (!door->secret && !intersect_panel_plane(p, &h)) {
        return false;
    }
    const double open = (double)view_opening(p->view, h.x, h.y) / CELL;
    const double in_doorway = hit_along(&h, p->camera->eye, p->ray);
    double along = in_doorway;
    if (!find_on_panel(door->door.opens, open, &along)) {
        return false;
    }
    if (door->secret) {
        *seen = wall_hit_of_face(p->view, p->camera, p->ray, &h);
    } else {
        *seen = (wall_hit){h.depth,
                           animation_frame(&door->picture, p->view->tick),
                           .along = in_doorway,
                           .lit_by = {h.x, h.y},
                           .side = FACE_COUNT,
                           .runs_east = !face_is_across_x(h.toward),
                           .glows = door->glows};
    }
    seen->offset = hit_offset(&h, along);
    seen->lift = door->door.opens == DOOR_RISES ? open : 0;
    return true;
}

static bool hides_all_behind(const tile *door, const wall_hit *seen) {
    return seen->lift == 0 && (door->secret || seen->texture->is_opaque);
}

bool doors_see_through(const view *v, const camera *c, point ray, hit h, wall_hit *seen) {
    const door_ray p = {v, c, .ray = ray};
    const tile *door = scene_tile(v->scene, h.x, h.y);
    return hit_panel(&p, door, h, seen) && !hides_all_behind(door, seen);
}

void doors_set_strip(strip_group *layer, int i, bool is_first, const wall_hit *seen, const view *v,
                     const camera *c) {
    const double depth = MAX(seen->depth, MIN_WALL_DEPTH);
    const image *level = wall_level(c, seen->texture, depth);
    const uint32_t shift = strip_shift_for(level->height);
    const strip_geometry down = wall_geometry(c, depth, seen->lift);
    strip_place(layer, i, strip_round(&down, (int32_t)(level->height << shift), shift));
    layer->texels[i] = wall_texels(level, seen->offset);
    layer->depth[i] = (float)depth;
    const light_line lamps = wall_hit_lamps(seen, v, c);
    const light_rgb light =
        seen->glows ? LIGHT_FULL : add_line(light_ambient(v->scene), &lamps, seen->along);
    strip_shade(layer, i, shade_at(v->scene, light, seen->depth));
    // A kernel reads every strip of a group, even those that it does not show.
    for (int other = 0; is_first && other < GROUP_COLUMNS; other++) {
        strip_copy(layer, other, i);
        layer->depth[other] = other == i ? layer->depth[i] : 0;
    }
}

static void stack_panel(door_ray *p, const hit *h, const wall_hit *seen) {
    panel_stack *stack = p->stack;
    const int layer = p->panels++;
    if (layer < STACKED_PANELS) {
        doors_set_strip(&stack->layers[layer], p->column, layer == stack->count, seen, p->view,
                        p->camera);
        stack->count = MAX(stack->count, p->panels);
        return;
    }
    if (layer == STACKED_PANELS) {
        stack->overflowed |= (uint16_t)(1U << p->column);
        stack->overflow[p->column].near = h->depth;
    }
    stack->overflow[p->column].far = h->depth;
}

static bool is_stopped_by_door(door_ray *p, const hit *h, wall_hit *seen) {
    const tile *door = scene_tile(p->view->scene, h->x, h->y);
    if (!hit_panel(p, door, *h, seen)) {
        return false;
    }
    if (hides_all_behind(door, seen)) {
        return true;
    }
    stack_panel(p, h, seen);
    return false;
}

wall_hit doors_hit_wall(const view *v, const camera *c, point ray, const hit *h) {
    const cub_scene *scene = v->scene;
    const cell front = hit_front(h);
    const tile *door = scene_tile(scene, front.x, front.y);
    if (door->kind == TILE_DOOR && door->door.jamb.frames &&
        door_runs_east(&scene->grid, scene->tiles, front.x, front.y) ==
            face_is_across_x(h->toward)) {
        wall_hit jamb = wall_hit_of_face(v, c, ray, h);
        jamb.texture = animation_frame(&door->door.jamb, v->tick);
        jamb.glows = false;
        return jamb;
    }
    return wall_hit_of_face(v, c, ray, h);
}

wall_hit doors_march(const view *v, const camera *c, point ray, hit h, panel_stack *stack, int i) {
    door_ray p = {v, c, ray, stack, i, 0};
    wall_hit seen;
    // A ray never enters the cell that it starts in, so a secret door there shows no panel.
    const hit start = {.x = (int32_t)c->eye.x, .y = (int32_t)c->eye.y};
    const tile *start_tile = scene_tile(v->scene, start.x, start.y);
    if (start_tile->kind == TILE_DOOR && !start_tile->secret &&
        is_stopped_by_door(&p, &start, &seen)) {
        return seen;
    }
    for (; scene_tile(v->scene, h.x, h.y)->kind == TILE_DOOR;
         h = ray_resume(v->scene, c->eye, ray, &h)) {
        if (is_stopped_by_door(&p, &h, &seen)) {
            return seen;
        }
    }
    return doors_hit_wall(v, c, ray, &h);
}
