#include "render/heights/crossing.h"

#include "render/heights/clipping.h"
#include "render/visibility/wall_hit.h"

// The cell that an edge belongs to.
typedef struct next_cell {
    cell at;
    const tile *tile;
    cell_heights profile;
} next_cell;

static const view *view_of(const crossing *k) {
    return k->tracer->view;
}

// A sprite, an item or an enemy stands on the floor round it, so its riser is like that floor's.
static const tile *tile_with_faces(const cub_scene *scene, const next_cell *n) {
    return tile_is_clear(n->tile) && !n->tile->side.frames ? scene_ground(scene, n->at) : n->tile;
}

static vertical_face face_between(const crossing *k, const next_cell *n, int32_t low,
                                  int32_t high) {
    const tile *t = tile_with_faces(view_of(k)->scene, n);
    const hit *h = &k->edge->hit;
    return (vertical_face){
        animation_frame(&t->faces[face_seen(&k->wedge->leg.camera, h->toward)], view_of(k)->tick),
        *h,
        k->edge->extra,
        k->scale,
        low,
        high,
        .is_panel = k->edge->kind == EDGE_PANEL,
        // Of what stands in a cell or across it, only its own image glows.
        .glows = t->glows && (t->kind == TILE_FLOOR || tile_is_wall(t) || t->secret),
    };
}

// The same with another texture, whose lower edge is at `low`.
static vertical_face inset_between(const crossing *k, const next_cell *n, const texture *shown,
                                   int32_t low, int32_t high) {
    vertical_face f = face_between(k, n, low, high);
    f.texture = shown;
    f.anchor = low;
    f.glows = n->tile->glows;
    return f;
}

// The open space before the edge. The wedge's own may have lost a limit that it cannot meet.
static open_space space_before(const crossing *k) {
    const cell c = hit_front(&k->edge->hit);
    const cell_heights p = cell_profile(view_of(k), scene_tile(view_of(k)->scene, c.x, c.y), c);
    return k->edge->is_from_over ? (open_space){p.top, HEIGHT_SKY, true}
                                 : (open_space){p.floor, p.ceiling, false};
}

static void go_on(const crossing *k, wedge *w, cell into, open_space space) {
    w->cells = edge_cells(k->edge, into);
    w->space = space;
    w->entry = k->scale;
    w->is_past_panel = k->edge->kind == EDGE_PANEL;
    tracer_push(k->tracer, w);
}

// Shows a door's panel or a window, between the heights of `f`.
static void show_panel(const crossing *k, const next_cell *n, vertical_face f) {
    const fixed opening =
        n->tile->kind == TILE_DOOR ? view_opening(view_of(k), n->at.x, n->at.y) : 0;
    if (opening == 0 && f.texture->is_opaque) {
        clip_face_below(k, &f);
        return;
    }
    if (opening > 0 && n->tile->door.opens == DOOR_RISES) {
        const int32_t risen = (int32_t)((f.high - f.low) * opening / CELL);
        f.low += risen;
        f.anchor += risen;
    } else if (opening > 0) {
        f.motion = n->tile->door.opens;
        f.opening = (int32_t)opening;
    }
    if (opening < CELL) {
        clip_blended_face(k, &f);
    }
}

static void cross_panel(const crossing *k, const next_cell *n) {
    const cell_heights p = n->profile;
    const int32_t head = MIN(p.floor + OPENING_HEIGHT, p.ceiling);
    clip_floor(k);
    clip_ceiling(k);
    if (head < p.ceiling && p.ceiling < HEIGHT_SKY) {
        const vertical_face above = face_between(k, n, head, p.ceiling);
        clip_face_above(k, &above);
    }
    const texture *shown = animation_frame(&n->tile->picture, view_of(k)->tick);
    show_panel(k, n, inset_between(k, n, shown, p.floor, head));
    go_on(k, k->wedge, n->at, (open_space){p.floor, p.ceiling, false});
}

// The sky shows through any fog, and so does depth.
static bool fog_hides_rest(const crossing *k) {
    const cub_scene *scene = view_of(k)->scene;
    const wedge *w = k->wedge;
    return scene->fog.distance > 0 && !scene->sky && !k->tracer->has_depths &&
           edge_depths(k->scale, w->columns, w->leg.camera.projection.focal).near * CELL >
               (double)scene->fog.distance;
}

// Shows a mirror's or a portal's own texture. False if the wedge has had its last hop.
static bool begin_hop(const crossing *k, const next_cell *n, vertical_face f) {
    if (n->tile->picture.frames) {
        f.texture = animation_frame(&n->tile->picture, view_of(k)->tick);
        clip_blended_face(k, &f);
    }
    const fog *last = &view_of(k)->scene->fog;
    if (k->wedge->leg.hops == MAX_HOPS || fog_hides_rest(k)) {
        clip_color(k, last->distance > 0 ? last->color : 0);
        return false;
    }
    return true;
}

static void cross_mirror(const crossing *k, const next_cell *n) {
    const open_space before = space_before(k);
    const cell front = hit_front(&k->edge->hit);
    if (begin_hop(k, n, face_between(k, n, before.low, n->profile.top))) {
        leg_reflect(&k->wedge->leg, front, k->edge->hit.toward);
        go_on(k, k->wedge, front, before);
    }
}

static void cross_portal(const crossing *k, const next_cell *n, const portal *entry) {
    const view *v = view_of(k);
    const world w = view_world(v);
    const portal_transform t = portal_transform_of(&w, entry, v->lag);
    const portal *exit = &v->scene->mechanisms.portals[entry->other];
    const cell into = cell_beside(exit->at, exit->open);
    const open_space before = space_before(k);
    const open_space after = {view_floor(v, into), scene_heights(v->scene, into).ceiling, false};
    const int32_t headroom = MIN(before.high - before.low, after.high - after.low);
    const int32_t head = before.low + MIN(headroom, OPENING_HEIGHT);
    if (head < n->profile.top) {
        const vertical_face above = face_between(k, n, head, n->profile.top);
        clip_face_above(k, &above);
    }
    if (begin_hop(k, n, inset_between(k, n, NULL, before.low, head))) {
        leg_carry(&k->wedge->leg, &t);
        go_on(k, k->wedge, into, after);
    }
}

// What a wall shows in the unit of height above the floor before it: a switch, a jamb, or NULL.
static const texture *inset_of_wall(const crossing *k, const next_cell *n) {
    const view *v = view_of(k);
    const cub_scene *scene = v->scene;
    const animation *lever = &n->tile->picture;
    if (n->tile->kind == TILE_SWITCH && lever->frames) {
        const bool is_on =
            v->switches &&
            v->switches[cell_list_find(&scene->mechanisms.switches, n->at.x, n->at.y)];
        return lever->frames[is_on ? lever->count - 1 : 0];
    }
    const cell front = hit_front(&k->edge->hit);
    const tile *t = scene_tile(scene, front.x, front.y);
    const bool is_jamb = t->kind == TILE_DOOR && t->door.jamb.frames && !n->tile->secret &&
                         door_runs_east(&scene->grid, scene->tiles, front.x, front.y) ==
                             face_is_across_x(k->edge->hit.toward);
    return is_jamb ? animation_frame(&t->door.jamb, v->tick) : NULL;
}

static void show_wall(const crossing *k, const next_cell *n) {
    const open_space before = space_before(k);
    vertical_face f = face_between(k, n, before.low, MIN(n->profile.top, before.high));
    const texture *shown = before.is_over ? NULL : inset_of_wall(k, n);
    if (shown) {
        vertical_face inset =
            inset_between(k, n, shown, f.low, MIN(f.low + OPENING_HEIGHT, f.high));
        inset.glows &= n->tile->kind == TILE_SWITCH;
        clip_face_below(k, &inset);
        f.low = inset.high;
    }
    clip_face_rest(k, &f);
}

static void cross_wall(const crossing *k, const next_cell *n) {
    const mechanisms *m = &view_of(k)->scene->mechanisms;
    const portal *entry = n->tile->kind == TILE_PORTAL ? mechanisms_portal_at(m, n->at) : NULL;
    if (n->tile->mirror) {
        cross_mirror(k, n);
    } else if (entry && !k->edge->is_from_over &&
               cell_equals(cell_beside(entry->at, entry->open), hit_front(&k->edge->hit))) {
        cross_portal(k, n, entry);
    } else {
        show_wall(k, n);
    }
}

static void cross_into_room(const crossing *k, const next_cell *n) {
    const cell_heights p = n->profile;
    const open_space now = k->wedge->space;
    if (p.floor > now.low) {
        const int32_t low = now.low == HEIGHT_VOID ? space_before(k).low : now.low;
        vertical_face riser = face_between(k, n, low, p.floor);
        riser.anchor = p.floor - scene_heights(view_of(k)->scene, n->at).floor; // a lift's rise
        clip_face_below(k, &riser);
    }
    if (p.ceiling < now.high) {
        const vertical_face lintel = face_between(k, n, p.ceiling, MIN(p.top, now.high));
        clip_face_above(k, &lintel);
    }
    if (n->tile->secret) {
        const int32_t head = p.ceiling < HEIGHT_SKY ? p.ceiling : p.floor + OPENING_HEIGHT;
        show_panel(k, n, face_between(k, n, p.floor, head));
    }
    go_on(k, k->wedge, n->at, (open_space){p.floor, p.ceiling, false});
}

// A floor or a ceiling that goes on into the next cell is shown later, in one piece.
static void show_planes_that_end(const crossing *k, const next_cell *n) {
    const open_space now = k->wedge->space;
    const bool may_go_on =
        k->edge->kind == EDGE_SIDE && profile_has_room(n->profile) && !n->tile->secret;
    if (!may_go_on || now.is_over || n->profile.floor != now.low) {
        clip_floor(k);
    }
    if (!may_go_on || n->profile.ceiling != now.high) {
        clip_ceiling(k);
    }
}

static void cross_side(const crossing *k, const next_cell *n) {
    const int32_t top = n->profile.top;
    const open_space over = {top, HEIGHT_SKY, true};
    show_planes_that_end(k, n);
    if (!grid_contains(&view_of(k)->scene->grid, n->at.x, n->at.y)) {
        k->wedge->entry = k->scale;
        k->wedge->space = over;
        crossing_leave(k->tracer, k->wedge);
        return;
    }
    wedge above;
    division d = top == HEIGHT_VOID ? ALL_ABOVE : ALL_BELOW;
    if (top != HEIGHT_VOID && top < k->wedge->space.high) {
        d = clip_divide(k, top, &above);
    }
    if (d == ALL_ABOVE) {
        go_on(k, k->wedge, n->at, over);
        return;
    }
    // Of two parts, the one with the later clip window must be pushed last.
    const bool above_is_last = d == DIVIDED && above.window > k->wedge->window;
    if (d == DIVIDED && !above_is_last) {
        go_on(k, &above, n->at, over);
    }
    (profile_has_room(n->profile) ? cross_into_room : cross_wall)(k, n);
    if (above_is_last) {
        go_on(k, &above, n->at, over);
    }
}

static void list_stretch(tracer *t, const wedge *w, edge_scale exit, double reach) {
    if (t->has_sprites) {
        blend_list_add_stretch(t->blends, &w->leg, tracer_window(t, w),
                               &(stretch){w->entry, exit, w->space.low, w->space.high, reach});
    }
}

void crossing_leave(tracer *t, const wedge *w) {
    const double rise = (double)t->highest_sprite - w->lowest.start;
    list_stretch(t, w, (edge_scale){0}, w->lowest.slope > 0 ? rise / w->lowest.slope : FLT_MAX);
    tracer_show_background(t, w);
}

void crossing_run(tracer *t, wedge *w, const edge *e) {
    const crossing k = {t, w, e, edge_scale_of(e, &w->leg.camera, t->origin)};
    const cell at = {e->hit.x, e->hit.y};
    const tile *next = scene_tile(t->view->scene, at.x, at.y);
    const next_cell n = {at, next, cell_profile(t->view, next, at)};
    list_stretch(t, w, k.scale, 0);
    (e->kind == EDGE_PANEL ? cross_panel : cross_side)(&k, &n);
}
