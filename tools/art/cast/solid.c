#include "cast/solid.h"

#include "wave.h"

#include <math.h>

enum { SMOOTH_SIDES = 24, PLEATED_SIDES = 96, BALL_RINGS = 11, HORN_LINKS = 8 };

static vec swept(joint j, sweep how, point ring, float turns) {
    const float wander = 0.2f * wave_sine(3 * turns + ring.y / 70);
    const float pleat = how.depth * wave_sine((float)how.folds * turns + how.phase + wander);
    const point at = wave_orbit((point){0, 0}, fmaxf(ring.x, 0.01f) * (1 + pleat), turns);
    return joint_place(j, VEC(at.x, ring.y, -at.y));
}

// The end of the band from ring `own` to ring `other`. Its normal is shared with the next band
// unless they meet at a crease.
static vertex band_end(joint j, sweep how, const point *profile, int count, int own, int other,
                       float turns) {
    const vec at = swept(j, how, profile[own], turns);
    vec along = vec_unit(vec_add(at, swept(j, how, profile[other], turns), -1));
    const int beyond = 2 * own - other;
    if (beyond >= 0 && beyond < count) {
        const vec next = vec_unit(vec_add(swept(j, how, profile[beyond], turns), at, -1));
        along = vec_add(along, next, vec_dot(along, next) > 0.68f ? 1 : 0);
    }
    const vec round = vec_add(swept(j, how, profile[own], turns + 0.004f),
                              swept(j, how, profile[own], turns - 0.004f), -1);
    const vec normal = own > other ? vec_cross(round, along) : vec_cross(along, round);
    return (vertex){at, vec_unit(normal), {turns * 60, profile[own].y}};
}

void solid_sweep(const stage *s, skin k, joint j, sweep how, const point *profile, int count) {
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
            stage_triangle(s, k, a, b, c);
            stage_triangle(s, k, a, c, d);
        }
    }
}

void solid_lathe(const stage *s, skin k, joint j, const point *profile, int count) {
    solid_sweep(s, k, j, (sweep){0}, profile, count);
}

// Sweeps an arc of `turns`, from the top of a circle.
static void sweep_arc(const stage *s, skin k, joint j, point center, float radius, float turns) {
    point profile[BALL_RINGS];
    for (int i = 0; i < BALL_RINGS; i++) {
        profile[i] = wave_orbit(center, radius, turns * (float)i / (BALL_RINGS - 1));
    }
    solid_lathe(s, k, j, profile, BALL_RINGS);
}

void solid_ball(const stage *s, skin k, joint j, vec center, vec radii) {
    j = joint_scale(joint_move(j, center.x, center.y, center.z), radii.x, radii.y, radii.z);
    sweep_arc(s, k, j, (point){0, 0}, 1, 0.5f);
}

void solid_hoop(const stage *s, skin k, joint j, float y, float radius, float thickness) {
    sweep_arc(s, k, j, (point){radius, y}, thickness, 1);
}

void solid_limb(const stage *s, skin k, joint j, vec from, vec to, float first, float last) {
    const joint own = joint_aim(from, to);
    const joint turned = {{0, 0, 0}, j.x, j.y, j.z};
    const joint placed = {joint_place(j, from), joint_place(turned, own.x),
                          joint_place(turned, own.y), joint_place(turned, own.z)};
    const float length = vec_dot(own.y, vec_add(to, from, -1));
    solid_lathe(s, k, placed,
                POINTS({0, -first}, {0.5f * first, -0.87f * first}, {0.87f * first, -0.5f * first},
                       {first, 0}, {last, length}, {0.87f * last, length + 0.5f * last},
                       {0.5f * last, length + 0.87f * last}, {0, length + last}));
}

void solid_horn(const stage *s, skin k, joint j, vec from, vec via, vec to, float first,
                float last) {
    vec behind = from;
    const float taper = (last - first) / HORN_LINKS;
    for (int i = 1; i <= HORN_LINKS; i++) {
        const float share = (float)i / HORN_LINKS;
        const vec at = vec_mix(vec_mix(from, via, share), vec_mix(via, to, share), share);
        const float radius = first + taper * (float)i;
        solid_limb(s, k, j, behind, at, radius - taper, radius);
        behind = at;
    }
}

void solid_facet(const stage *s, skin k, joint j, vec a, vec b, vec c) {
    const vec p = joint_place(j, a);
    const vec q = joint_place(j, b);
    const vec r = joint_place(j, c);
    const vec normal = vec_cross(vec_add(q, p, -1), vec_add(r, p, -1));
    stage_triangle(s, k, (vertex){p, normal, {a.x + a.z, a.y}},
                   (vertex){q, normal, {b.x + b.z, b.y}}, (vertex){r, normal, {c.x + c.z, c.y}});
}

static void quad(const stage *s, skin k, joint j, vec a, vec b, vec c, vec d) {
    solid_facet(s, k, j, a, b, c);
    solid_facet(s, k, j, a, c, d);
}

static vec inset(point corner, vec middle, float bevel) {
    return VEC(corner.x + fminf(fmaxf(middle.x - corner.x, -bevel), bevel),
               corner.y + fminf(fmaxf(middle.y - corner.y, -bevel), bevel), middle.z);
}

void solid_slab(const stage *s, skin k, joint j, float depth, const point *outline, int count) {
    vec middle = {0, 0, 0};
    for (int i = 0; i < count; i++) {
        middle = vec_add(middle, VEC(outline[i].x, outline[i].y, 0), 1 / (float)count);
    }
    const float bevel = fminf(0.7f * depth, 1.2f);
    for (int side = -1; side <= 1; side += 2) {
        middle.z = (float)side * depth;
        const float edge = (float)side * (depth - bevel);
        for (int i = 0; i < count; i++) {
            const point p = outline[i];
            const point q = outline[(i + 1) % count];
            const vec a = {p.x, p.y, edge};
            const vec b = {q.x, q.y, edge};
            quad(s, k, j, VEC(p.x, p.y, 0), VEC(q.x, q.y, 0), b, a);
            quad(s, k, j, a, b, inset(q, middle, bevel), inset(p, middle, bevel));
            solid_facet(s, k, j, inset(p, middle, bevel), inset(q, middle, bevel), middle);
        }
    }
}

void solid_box(const stage *s, skin k, joint j, vec center, vec half) {
    solid_slab(s, k, joint_move(j, center.x, center.y, center.z), half.z,
               POINTS({-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}));
}

void solid_blade(const stage *s, skin k, joint j, float width, float length) {
    solid_sweep(s, k, joint_scale(j, 1, 1, 0.45f), (sweep){.facets = 4},
                POINTS({width, 0}, {0.85f * width, length - 2.5f * width}, {0, length}));
}

void solid_crystal(const stage *s, skin k, joint j, float radius, float length) {
    solid_sweep(s, k, joint_turn(j, 14, 0, 0), (sweep){.facets = 6},
                POINTS({0, 0}, {0.7f * radius, 0}, {radius, length - 1.7f * radius}, {0, length}));
}
