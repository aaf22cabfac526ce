#include "models/rasterizer.h"

#include "noise.h"

#include <math.h>

enum { SHADOW_REACH = 9, OCCLUSION_REACH = 3 };

rasterizer raster_for_sprite(canvas *c, float scale, float margin) {
    const transform view =
        transform_scale(transform_turn(TRANSFORM_IDENTITY, 0, 9, 0), scale, scale, scale);
    return (rasterizer){c, view, {(float)c->width / 2, (float)c->height - margin}, 4000, 0};
}

rasterizer raster_for_viewmodel(canvas *c) {
    return (rasterizer){c, TRANSFORM_IDENTITY, {(float)c->width / 2, 0}, 200, 0};
}

// x and y on the canvas, and the height.
static vec3 project(const rasterizer *s, vec3 at) {
    const vec3 seen = transform_point(s->view, at);
    const float zoom = s->distance / fmaxf(s->distance - seen.z, 10);
    return VEC3(s->center.x + zoom * seen.x, s->center.y - zoom * seen.y, seen.z * zoom);
}

point raster_project(const rasterizer *s, vec3 at) {
    const vec3 p = project(s, at);
    return (point){p.x, p.y};
}

static bool is_emissive(ramp material) {
    return material == RAMP_FIRE || material == RAMP_AETHER;
}

// Gloss adds a fake reflection: the sun, a bright sky, and a dark band below that.
static float shade(surface k, vec3 normal) {
    if (is_emissive(k.material)) {
        return k.tone + 5 * (normal.z - 0.7f);
    }
    const float sun = vec_dot(normal, VEC3(-0.56f, 0.62f, 0.55f));
    const float rim = fmaxf(vec_dot(normal, VEC3(0.93f, 0.2f, -0.3f)) - 0.45f, 0);
    const float glint = fmaxf(vec_dot(normal, VEC3(-0.4f, 0.36f, 0.843f)) - 0.9f, 0) * 10;
    const float band = fmaxf(1 - 4 * fabsf(sun - 0.15f), 0);
    return k.tone + 5.4f * (fmaxf(sun, -0.3f) - 0.45f) + 7 * rim +
           k.gloss * (5 * glint * glint - 2 * band);
}

static float area(vec3 a, vec3 b, point p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static vec3 blend(vec3 a, vec3 b, vec3 c, vec3 weights) {
    return transform_point((transform){{0, 0, 0}, a, b, c}, weights);
}

static rect bounds(const canvas *c, vec3 p, vec3 q, vec3 r) {
    const int left = (int)fmaxf(fminf(fminf(p.x, q.x), r.x), 0);
    const int top = (int)fmaxf(fminf(fminf(p.y, q.y), r.y), 0);
    const int right = (int)fminf(fmaxf(fmaxf(p.x, q.x), r.x) + 1, (float)c->width);
    const int bottom = (int)fminf(fmaxf(fmaxf(p.y, q.y), r.y) + 1, (float)c->height);
    return (rect){left, top, right - left, bottom - top};
}

void raster_triangle(const rasterizer *s, surface k, vertex a, vertex b, vertex c) {
    const vec3 p = project(s, a.at);
    const vec3 q = project(s, b.at);
    const vec3 r = project(s, c.at);
    const float whole = area(p, q, (point){r.x, r.y});
    const rect box = bounds(s->canvas, p, q, r);
    if (fabsf(whole) < 1e-6f || box.width <= 0 || box.height <= 0) {
        return;
    }
    const vec3 to_eye = vec_add(VEC3(0, 0, s->distance), transform_point(s->view, a.at), -1);
    FOR_EACH_TEXEL(t, box) {
        const vec3 w = {area(q, r, t.at) / whole, area(r, p, t.at) / whole,
                        area(p, q, t.at) / whole};
        const float height = blend(p, q, r, w).z;
        const texel old = canvas_get(s->canvas, t.x, t.y);
        if (fminf(fminf(w.x, w.y), w.z) < -1e-4f ||
            (old.material != RAMP_CLEAR && old.height > height)) {
            continue;
        }
        vec3 normal =
            blend(s->view.x, s->view.y, s->view.z, blend(a.normal, b.normal, c.normal, w));
        normal =
            vec_normalize(vec_add(VEC3(0, 0, 0), normal, vec_dot(normal, to_eye) < 0 ? -1 : 1));
        const float u = vec_dot(w, VEC3(a.grain.x, b.grain.x, c.grain.x));
        const float v = vec_dot(w, VEC3(a.grain.y, b.grain.y, c.grain.y));
        const float grain = k.grain * noise_fractal(7, 64 + u / 2.5f, 64 + v / 5, 256, 256, 2);
        canvas_set(s->canvas, t.x, t.y,
                   (texel){k.material, shade(k, normal) + grain + s->exposure, height});
    }
}

// How far a neighbour stands in front of a texel.
static float rise(const canvas *c, int x, int y, int dx, int dy) {
    const texel other = canvas_get(c, x + dx, y + dy);
    return other.material == RAMP_CLEAR ? 0 : other.height - canvas_get(c, x, y).height;
}

// True at a jump in depth. A mere slope would continue on the other side of the texel.
static bool is_behind_edge(const canvas *c, int x, int y, int dx, int dy) {
    return rise(c, x, y, dx, dy) > 1.8f + 1.5f * fmaxf(-rise(c, x, y, -dx, -dy), 0);
}

static float occlusion_at(const canvas *c, int x, int y) {
    float shadow = 0;
    for (int step = 1; step <= SHADOW_REACH; step++) {
        const float above = rise(c, x, y, -(2 * step + 1) / 3, -step) - 1.1f * (float)step;
        shadow = above > 0.8f && above < 14 ? 1.7f : shadow;
    }
    float occlusion = 0;
    for (int step = 1; step <= OCCLUSION_REACH; step++) {
        const float hollow = rise(c, x, y, step, 0) + rise(c, x, y, -step, 0) +
                             rise(c, x, y, 0, step) + rise(c, x, y, 0, -step);
        occlusion += fminf(fmaxf(hollow / 14, 0), 0.45f);
    }
    const bool lined = is_behind_edge(c, x, y, 1, 0) || is_behind_edge(c, x, y, -1, 0) ||
                       is_behind_edge(c, x, y, 0, 1) || is_behind_edge(c, x, y, 0, -1);
    return shadow + occlusion + (lined ? 2 : 0);
}

// The outline is marked by a height that no model has, so that it does not outline itself.
static void outline(canvas *c) {
    static const int ways[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        for (int i = 0; i < 4 && canvas_is_clear(c, t.x, t.y); i++) {
            const texel next = canvas_get(c, t.x + ways[i][0], t.y + ways[i][1]);
            if (next.material != RAMP_CLEAR && next.height > -INFINITY) {
                const float tone = is_emissive(next.material) ? 4 : 0.12f * next.tone;
                canvas_set(c, t.x, t.y, (texel){next.material, tone, -INFINITY});
            }
        }
    }
}

void raster_finish(const rasterizer *s) {
    FOR_EACH_TEXEL(t, canvas_area(s->canvas)) {
        const ramp material = canvas_get(s->canvas, t.x, t.y).material;
        if (material != RAMP_CLEAR && !is_emissive(material)) {
            canvas_adjust(s->canvas, t.x, t.y, -occlusion_at(s->canvas, t.x, t.y), 0);
        }
    }
    outline(s->canvas);
}
