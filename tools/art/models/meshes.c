#include "models/meshes.h"

#include "trig.h"

#include <math.h>

enum { SMOOTH_SIDES = 24, PLEATED_SIDES = 96, BALL_RINGS = 11, HORN_LINKS = 8 };

static vec3 swept(transform j, sweep how, point ring, float turns) {
    const float wander = 0.2f * trig_sine(3 * turns + ring.y / 70);
    const float pleat = how.depth * trig_sine((float)how.folds * turns + how.phase + wander);
    const point at = trig_circle_point((point){0, 0}, fmaxf(ring.x, 0.01f) * (1 + pleat), turns);
    return transform_point(j, VEC3(at.x, ring.y, -at.y));
}

// The end of the band from ring `own` to ring `other`. Its normal is shared with the next band
// unless they meet at a crease.
static vertex band_end(transform j, sweep how, const point *profile, int count, int own, int other,
                       float turns) {
    const vec3 at = swept(j, how, profile[own], turns);
    vec3 along = vec_normalize(vec_add(at, swept(j, how, profile[other], turns), -1));
    const int mode = 2 * own - other;
    if (mode >= 0 && mode < count) {
        const vec3 next = vec_normalize(vec_add(swept(j, how, profile[mode], turns), at, -1));
        along = vec_add(along, next, vec_dot(along, next) > 0.68f ? 1 : 0);
    }
    const vec3 round = vec_add(swept(j, how, profile[own], turns + 0.004f),
                               swept(j, how, profile[own], turns - 0.004f), -1);
    const vec3 normal = own > other ? vec_cross(round, along) : vec_cross(along, round);
    return (vertex){at, vec_normalize(normal), {turns * 60, profile[own].y}};
}

void mesh_sweep(const rasterizer *s, surface k, transform j, sweep how, const point *profile,
                int count) {
    const int round_sides = how.folds ? PLEATED_SIDES : SMOOTH_SIDES;
    const int sides = how.facets ? how.facets : round_sides;
    const float step = (1 - how.gap / 180) / (float)sides;
    for (int ring = 0; ring + 1 < count; ring++) {
        const float start = how.gap / 360;
        vertex b = band_end(j, how, profile, count, ring, ring + 1, start);
        vertex c = band_end(j, how, profile, count, ring + 1, ring, start);
        for (int side = 1; side <= sides; side++) {
            const float turns = start + step * (float)side;
            vertex a = b;
            vertex d = c;
            b = band_end(j, how, profile, count, ring, ring + 1, turns);
            c = band_end(j, how, profile, count, ring + 1, ring, turns);
            if (how.facets) {
                a.normal = b.normal = c.normal = d.normal =
                    vec_cross(vec_add(c.at, a.at, -1), vec_add(d.at, b.at, -1));
            }
            raster_triangle(s, k, a, b, c);
            raster_triangle(s, k, a, c, d);
        }
    }
}

void mesh_lathe(const rasterizer *s, surface k, transform j, const point *profile, int count) {
    mesh_sweep(s, k, j, (sweep){0}, profile, count);
}

// Sweeps an arc of `turns`, from the top of a circle.
static void sweep_arc(const rasterizer *s, surface k, transform j, point center, float radius,
                      float turns) {
    point profile[BALL_RINGS];
    for (int i = 0; i < BALL_RINGS; i++) {
        profile[i] = trig_circle_point(center, radius, turns * (float)i / (BALL_RINGS - 1));
    }
    mesh_lathe(s, k, j, profile, BALL_RINGS);
}

void mesh_ball(const rasterizer *s, surface k, transform j, vec3 center, vec3 radii) {
    j = transform_scale(transform_move(j, center.x, center.y, center.z), radii.x, radii.y, radii.z);
    sweep_arc(s, k, j, (point){0, 0}, 1, 0.5f);
}

void mesh_hoop(const rasterizer *s, surface k, transform j, float y, float radius,
               float thickness) {
    sweep_arc(s, k, j, (point){radius, y}, thickness, 1);
}

void mesh_limb(const rasterizer *s, surface k, transform j, vec3 from, vec3 to, float first,
               float last) {
    const transform own = transform_aim(from, to);
    const transform turned = {{0, 0, 0}, j.x, j.y, j.z};
    const transform placed = {transform_point(j, from), transform_point(turned, own.x),
                              transform_point(turned, own.y), transform_point(turned, own.z)};
    const float length = vec_dot(own.y, vec_add(to, from, -1));
    mesh_lathe(s, k, placed,
               POINTS({0, -first}, {0.5f * first, -0.87f * first}, {0.87f * first, -0.5f * first},
                      {first, 0}, {last, length}, {0.87f * last, length + 0.5f * last},
                      {0.5f * last, length + 0.87f * last}, {0, length + last}));
}

void mesh_horn(const rasterizer *s, surface k, transform j, vec3 from, vec3 via, vec3 to,
               float first, float last) {
    vec3 behind = from;
    const float taper = (last - first) / HORN_LINKS;
    for (int i = 1; i <= HORN_LINKS; i++) {
        const float fraction = (float)i / HORN_LINKS;
        const vec3 at =
            vec_lerp(vec_lerp(from, via, fraction), vec_lerp(via, to, fraction), fraction);
        const float radius = first + taper * (float)i;
        mesh_limb(s, k, j, behind, at, radius - taper, radius);
        behind = at;
    }
}

void mesh_facet(const rasterizer *s, surface k, transform j, vec3 a, vec3 b, vec3 c) {
    const vec3 p = transform_point(j, a);
    const vec3 q = transform_point(j, b);
    const vec3 r = transform_point(j, c);
    const vec3 normal = vec_cross(vec_add(q, p, -1), vec_add(r, p, -1));
    raster_triangle(s, k, (vertex){p, normal, {a.x + a.z, a.y}},
                    (vertex){q, normal, {b.x + b.z, b.y}}, (vertex){r, normal, {c.x + c.z, c.y}});
}

static void quad(const rasterizer *s, surface k, transform j, vec3 a, vec3 b, vec3 c, vec3 d) {
    mesh_facet(s, k, j, a, b, c);
    mesh_facet(s, k, j, a, c, d);
}

static vec3 inset(point corner, vec3 middle, float bevel) {
    return VEC3(corner.x + fminf(fmaxf(middle.x - corner.x, -bevel), bevel),
                corner.y + fminf(fmaxf(middle.y - corner.y, -bevel), bevel), middle.z);
}

void mesh_slab(const rasterizer *s, surface k, transform j, float depth, const point *outline,
               int count) {
    vec3 middle = {0, 0, 0};
    for (int i = 0; i < count; i++) {
        middle = vec_add(middle, VEC3(outline[i].x, outline[i].y, 0), 1 / (float)count);
    }
    const float bevel = fminf(0.7f * depth, 1.2f);
    for (int side = -1; side <= 1; side += 2) {
        middle.z = (float)side * depth;
        const float edge = (float)side * (depth - bevel);
        for (int i = 0; i < count; i++) {
            const point p = outline[i];
            const point q = outline[(i + 1) % count];
            const vec3 a = {p.x, p.y, edge};
            const vec3 b = {q.x, q.y, edge};
            quad(s, k, j, VEC3(p.x, p.y, 0), VEC3(q.x, q.y, 0), b, a);
            quad(s, k, j, a, b, inset(q, middle, bevel), inset(p, middle, bevel));
            mesh_facet(s, k, j, inset(p, middle, bevel), inset(q, middle, bevel), middle);
        }
    }
}

void mesh_box(const rasterizer *s, surface k, transform j, vec3 center, vec3 half) {
    mesh_slab(s, k, transform_move(j, center.x, center.y, center.z), half.z,
              POINTS({-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}));
}

void mesh_blade(const rasterizer *s, surface k, transform j, float width, float length) {
    mesh_sweep(s, k, transform_scale(j, 1, 1, 0.45f), (sweep){.facets = 4},
               POINTS({width, 0}, {0.85f * width, length - 2.5f * width}, {0, length}));
}

void mesh_crystal(const rasterizer *s, surface k, transform j, float radius, float length) {
    mesh_sweep(s, k, transform_turn(j, 14, 0, 0), (sweep){.facets = 6},
               POINTS({0, 0}, {0.7f * radius, 0}, {radius, length - 1.7f * radius}, {0, length}));
}
