// The meshes that models are made of. Each is given in a transform's local space, and may be drawn
// in any order.
#ifndef ART_MODELS_MESHES_H
#define ART_MODELS_MESHES_H

#include "models/rasterizer.h"
#include "shaded_shapes.h"

/// How a profile is swept round the y axis. Zero is a plain, whole, smooth turn.
typedef struct {
    int facets;  ///< Flat sides, with an edge at the front.
    float gap;   ///< Degrees left open on each side of the front.
    int folds;   ///< Pleats, as in cloth.
    float depth; ///< Of the pleats, as a fraction of the radius.
    float phase; ///< Moves the pleats round.
} sweep;

/// `profile` holds (radius, y). Use POINTS.
void mesh_sweep(const rasterizer *s, surface k, transform j, sweep how, const point *profile,
                int count);
void mesh_lathe(const rasterizer *s, surface k, transform j, const point *profile, int count);

void mesh_ball(const rasterizer *s, surface k, transform j, vec3 center, vec3 radii);

/// A ring round the y axis.
void mesh_hoop(const rasterizer *s, surface k, transform j, float y, float radius, float thickness);

/// A tapering rod with round ends.
void mesh_limb(const rasterizer *s, surface k, transform j, vec3 from, vec3 to, float first,
               float last);

/// The same, curving towards `via` on its way.
void mesh_horn(const rasterizer *s, surface k, transform j, vec3 from, vec3 via, vec3 to,
               float first, float last);

/// A bevelled extrusion, `depth` to each side, of an outline that is star-shaped about its middle.
void mesh_slab(const rasterizer *s, surface k, transform j, float depth, const point *outline,
               int count);
void mesh_box(const rasterizer *s, surface k, transform j, vec3 center, vec3 half);

/// One flat triangle.
void mesh_facet(const rasterizer *s, surface k, transform j, vec3 a, vec3 b, vec3 c);

/// A two-edged blade up the y axis, `width` on each side.
void mesh_blade(const rasterizer *s, surface k, transform j, float width, float length);

/// A six-sided crystal up the y axis.
void mesh_crystal(const rasterizer *s, surface k, transform j, float radius, float length);

#endif
