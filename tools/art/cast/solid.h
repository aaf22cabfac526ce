// The solids that models are made of. Each is given in the terms of a joint, and may be drawn in
// any order.
#ifndef ART_CAST_SOLID_H
#define ART_CAST_SOLID_H

#include "cast/stage.h"
#include "form.h"

/// How a profile is swept round the y axis. Zero is a plain, whole, smooth turn.
typedef struct {
    int facets;  ///< Flat sides, with an edge at the front.
    float gap;   ///< Degrees left open on each side of the front.
    int folds;   ///< Pleats, as in cloth.
    float depth; ///< Of the pleats, as a share of the radius.
    float phase; ///< Moves the pleats round.
} sweep;

/// `profile` holds (radius, y). Use POINTS.
void solid_sweep(const stage *s, skin k, joint j, sweep how, const point *profile, int count);
void solid_lathe(const stage *s, skin k, joint j, const point *profile, int count);

void solid_ball(const stage *s, skin k, joint j, vec center, vec radii);

/// A ring round the y axis.
void solid_hoop(const stage *s, skin k, joint j, float y, float radius, float thickness);

/// A tapering rod with round ends.
void solid_limb(const stage *s, skin k, joint j, vec from, vec to, float first, float last);

/// The same, curving towards `via` on its way.
void solid_horn(const stage *s, skin k, joint j, vec from, vec via, vec to, float first,
                float last);

/// An outline in x and y, all in sight of its own middle, `depth` thick on each side and bevelled.
void solid_slab(const stage *s, skin k, joint j, float depth, const point *outline, int count);
void solid_box(const stage *s, skin k, joint j, vec center, vec half);

/// One flat triangle.
void solid_facet(const stage *s, skin k, joint j, vec a, vec b, vec c);

/// A two-edged blade up the y axis, `width` on each side.
void solid_blade(const stage *s, skin k, joint j, float width, float length);

/// A six-sided crystal up the y axis.
void solid_crystal(const stage *s, skin k, joint j, float radius, float length);

#endif
