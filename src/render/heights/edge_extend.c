#include "render/heights/edge_extend.h"

#include "render/visibility/wall_hit.h"

// An eye may be right on an edge, whose scale would then be infinite.
#define MIN_GAP 1e-9

// Rays that pass before a panel and behind it can end on one side, with the panel between them.
static bool edges_are_same(const edge *a, const edge *b) {
    return hits_share_face(&a->hit, &b->hit) &&
           (a->kind == EDGE_PANEL) == (b->kind == EDGE_PANEL) &&
           a->is_behind_panel == b->is_behind_panel;
}

// Where the edge is on the axis that it lies across.
static double edge_coordinate(const edge *e) {
    const face toward = e->hit.toward;
    const int32_t index = face_is_across_x(toward) ? e->hit.x : e->hit.y;
    return index + (e->kind == EDGE_PANEL ? 0.5 : toward == FACE_WEST || toward == FACE_NORTH);
}

// The first column of the frame that passes to the right of the edge.
static int32_t column_past(const edge *e, const leg *l) {
    const camera *c = &l->camera;
    const face toward = e->hit.toward;
    const int32_t end = (toward == FACE_NORTH || toward == FACE_EAST) != l->is_mirrored;
    const point corner = face_is_across_x(toward) ? (point){edge_coordinate(e), e->hit.y + end}
                                                  : (point){e->hit.x + end, edge_coordinate(e)};
    const point to = {corner.x - c->eye.x, corner.y - c->eye.y};
    const double depth = to.x * c->forward.x + to.y * c->forward.y;
    const double aside = (to.x * c->sideways.x + to.y * c->sideways.y) * c->projection.focal;
    return depth > 0
               ? camera_column(c, 0.5 * c->projection.width + aside * c->projection.focal / depth)
               : c->projection.width;
}

// The first column after `last` that does not meet the edge of one cell which `last` meets. The
// edge's own end is the best guess. If something nearer hides that, the search is by halves.
static int32_t end_of_edge(const view *v, const wedge *w, int32_t origin, const edge *e,
                           int32_t last, edge *next) {
    const int32_t right = w->columns.right;
    int32_t past = right;
    if (past - last > 1) {
        const int32_t end = column_past(e, &w->leg) - origin;
        past = CLAMP(end, last + 1, past);
    }
    bool knows_next = false;
    for (int32_t tried = past - 1; past - last > 1; tried = (last + past) / 2) {
        const edge met = edge_cast(v, w, origin, tried);
        if (edges_are_same(&met, e)) {
            last = tried;
        } else {
            past = tried;
            *next = met;
            knows_next = true;
        }
    }
    if (!knows_next && past < right) {
        *next = edge_cast(v, w, origin, past);
    }
    return past;
}

// Whether `next` is the next side or panel in the row that ends with `last`, and looks and acts the
// same.
static bool continues_edge(const cub_scene *scene, const edge *last, const edge *next) {
    const hit *a = &last->hit;
    const hit *b = &next->hit;
    const int32_t along = face_is_across_x(a->toward) ? b->y - a->y : b->x - a->x;
    const int32_t across = face_is_across_x(a->toward) ? b->x - a->x : b->y - a->y;
    if (a->toward != b->toward || across != 0 || (along != 1 && along != -1) ||
        last->kind != next->kind || last->is_from_over != next->is_from_over) {
        return false;
    }
    const grid *g = &scene->grid;
    const cell before_a = hit_front(a);
    const cell before_b = hit_front(b);
    const ptrdiff_t at_a = grid_index(g, a->x, a->y);
    const ptrdiff_t at_b = grid_index(g, b->x, b->y);
    return cells_are_alike(scene, at_a, at_b) &&
           (last->kind == EDGE_PANEL ||
            cells_are_alike(scene, grid_index(g, before_a.x, before_a.y),
                            grid_index(g, before_b.x, before_b.y))) &&
           (!scene->ground.cells || scene->ground.cells[at_a] == scene->ground.cells[at_b]);
}

int32_t edge_extend(const view *v, const wedge *w, int32_t origin, edge *e, edge *next) {
    edge last = *e;
    int32_t end = end_of_edge(v, w, origin, &last, w->columns.left, next);
    while (end < w->columns.right && continues_edge(v->scene, &last, next)) {
        last = *next;
        end = end_of_edge(v, w, origin, &last, end, next);
    }
    e->extra = last.hit.x - e->hit.x + last.hit.y - e->hit.y;
    return end;
}

edge_scale edge_scale_of(const edge *e, const camera *c, int32_t origin) {
    const bool is_x = face_is_across_x(e->hit.toward);
    const double sign = e->hit.toward == FACE_EAST || e->hit.toward == FACE_SOUTH ? 1 : -1;
    const double gap = sign * (edge_coordinate(e) - (is_x ? c->eye.x : c->eye.y));
    const double factor = sign * c->projection.focal / MAX(gap, MIN_GAP);
    const point ray = camera_ray(c, origin);
    return (edge_scale){factor * (is_x ? ray.x : ray.y),
                        factor * (is_x ? c->sideways.x : c->sideways.y)};
}
