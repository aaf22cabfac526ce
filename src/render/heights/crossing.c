#include "render/heights/crossing.h"

#include "render/heights/cross_hop.h"
#include "render/heights/cross_panel.h"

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
