#include "render/heights/cross_hop.h"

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

void cross_mirror(const crossing *k, const next_cell *n) {
    const open_space before = space_before(k);
    const cell front = hit_front(&k->edge->hit);
    if (begin_hop(k, n, face_between(k, n, before.low, n->profile.top))) {
        leg_reflect(&k->wedge->leg, front, k->edge->hit.toward);
        go_on(k, k->wedge, front, before);
    }
}

void cross_portal(const crossing *k, const next_cell *n, const portal *entry) {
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
        k->wedge->cleared = HEIGHT_VOID;
        go_on(k, k->wedge, into, after);
    }
}
