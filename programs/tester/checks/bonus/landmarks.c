#include "tester/checks/bonus/landmarks.h"

#include "tester/vision/measure.h"

#include <math.h>

static const double START_DISTANCE = 2.5, FAR_DISTANCE = 4.2;

// A doorway that is 3.5 cells away is this wide even with a field of view of 110 degrees.
static const double MIDDLE_FROM = 0.45, MIDDLE_TO = 0.55;

// Counts the columns of each side between two fractions of the width.
static void count_sides(const view *v, double from, double to, int counts[MARK_NONE + 1]) {
    for (int x = (int)(from * v->width); x < (int)(to * v->width); x++) {
        counts[v->columns[x].side]++;
    }
}

static mark commonest_side(const int counts[MARK_NONE + 1]) {
    mark best = MARK_NORTH;
    for (mark side = MARK_EAST; side <= MARK_WEST; side++) {
        best = counts[side] > counts[best] ? side : best;
    }
    return best;
}

static bool is_near_wall(const landmarks *l, const column *c) {
    return c->side == l->front && fabs(c->height - l->height) < l->height / 5;
}

// The far wall has the same stripes, and more of them.
static double cell_width_of(const landmarks *l, const view *start) {
    view near = *start;
    for (column *c = near.columns; c < near.columns + near.width; c++) {
        c->side = is_near_wall(l, c) ? c->side : MARK_NONE;
    }
    return measure_stripes(&near, l->front).face_width;
}

// The middle may be a door, and a minimap may hide one edge.
landmarks landmarks_read(const view *start) {
    int counts[MARK_NONE + 1] = {0};
    count_sides(start, 0, 0.25, counts);
    count_sides(start, 0.75, 1, counts);
    landmarks l = {
        .front = commonest_side(counts),
        .height = fmax(view_height(start, 0, 0.25), view_height(start, 0.75, 1)),
    };
    l.cell_width = cell_width_of(&l, start);
    return l;
}

double landmarks_height_ahead(const landmarks *l, const view *v) {
    int counts[MARK_NONE + 1] = {0};
    count_sides(v, MIDDLE_FROM, MIDDLE_TO, counts);
    return commonest_side(counts) == l->front ? view_height(v, MIDDLE_FROM, MIDDLE_TO) : 0;
}

static bool is_far(const landmarks *l, double height) {
    return height > 0 && height < l->height * START_DISTANCE / FAR_DISTANCE;
}

bool landmarks_hall_shows(const landmarks *l, const view *v) {
    return is_far(l, landmarks_height_ahead(l, v));
}

// The far end of a doorway is one cell wide, so its width on the screen gives its distance. That is
// more than a cell until the player enters.
bool landmarks_doorway_shows(const landmarks *l, const view *v) {
    int first = v->width, last = 0;
    for (int x = 0; x < v->width; x++) {
        if (is_far(l, v->columns[x].height)) {
            first = x < first ? x : first;
            last = x;
        }
    }
    const bool framed = 20 * (last - first) < 19 * v->width;
    return landmarks_hall_shows(l, v) && framed &&
           1.1 * (last - first) < l->cell_width * START_DISTANCE;
}

// The gap is the longest run of columns that are not the near wall.
double landmarks_gap_offset(const landmarks *l, const view *v) {
    int best_from = 0, best_to = 0;
    for (int x = 0, from = 0; x < v->width; x++) {
        if (is_near_wall(l, &v->columns[x])) {
            from = x + 1;
        } else if (from > 0 && x + 1 - from > best_to - best_from) {
            best_from = from;
            best_to = x + 1;
        }
    }
    const bool found = l->cell_width > 0 && best_to - best_from > 0.7 * l->cell_width;
    return found ? (best_from + best_to - v->width) / (2 * l->cell_width) : 0;
}

bool landmarks_lost(const landmarks *l, const view *v) {
    int counts[MARK_NONE + 1] = {0};
    count_sides(v, 0, 1, counts);
    return view_has_walls(v) && counts[l->front] == 0;
}
