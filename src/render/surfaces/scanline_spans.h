// Makes the spans of a scanline that looks like one tile. It is a header so that it is inlined.
#pragma once

#include "render/surfaces/floor_scanline.h"
#include "render/surfaces/ground_walk.h"

static inline void set_taps(floor_span *fs, const camera *c, double cell_height, int32_t left) {
    const double depth_step = 1 / (cell_height * fs->taps);
    const point ray = camera_ray(c, left);
    const double back = 0.5 * (fs->taps - 1) * depth_step;
    fs->tap_step = (texture_line){
        fixed_fraction(depth_step * ray.x), fixed_fraction(depth_step * ray.y),
        fixed_fraction(depth_step * c->sideways.x), fixed_fraction(depth_step * c->sideways.y)};
    fs->line.u -= fixed_fraction(back * ray.x);
    fs->line.v -= fixed_fraction(back * ray.y);
    fs->line.u_step -= fixed_fraction(back * c->sideways.x);
    fs->line.v_step -= fixed_fraction(back * c->sideways.y);
}

// Sets all but the count and the light. The span starts `skipped` columns after the scanline.
__attribute__((always_inline)) static inline void set_texture(floor_span *fs,
                                                              const scanline_queue *q, scanline s,
                                                              const surface *shown,
                                                              int32_t skipped) {
    const scanlines *lines = s.lines;
    const int32_t left = s.runs->left[s.i];
    const point first = scanline_point(lines, s.i, left);
    const uint32_t u_step = fixed_fraction(lines->x.step[s.i]);
    const uint32_t v_step = fixed_fraction(lines->y.step[s.i]);
    fs->pixels = canvas_at(q->batch.plan->target, left + skipped, s.runs->y[s.i]);
    fs->taps = 1;
    fs->line = (texture_line){fixed_fraction(first.x) + u_step * (uint32_t)skipped,
                              fixed_fraction(first.y) + v_step * (uint32_t)skipped, u_step, v_step};
    fs->tap_step = (texture_line){0};
    fs->color = shown->color;
    if (shown->kind != SURFACE_PICTURE || lines->transmittance[s.i] == 0) {
        fs->mip = NULL;
        return;
    }
    const texture *t = animation_frame(&shown->picture, q->batch.plan->view->tick);
    if (q->mapping.camera.projection.filter != CUB_FILTER_MIPMAP) {
        fs->mip = t->levels;
        return;
    }
    fs->mip = texture_level_by_area(t, (uint32_t)lines->most_texels[s.i]);
    const int32_t side = (int32_t)MAX(fs->mip->width, fs->mip->height);
    if (2 * side > lines->two_tap_side[s.i] && side > 1) {
        fs->taps = side <= lines->two_tap_side[s.i] ? 2 : MAX_TAPS;
        set_taps(fs, &q->mapping.camera, lines->cell_height[s.i], left + skipped);
    }
}

static inline void add_unlit(scanline_queue *q, scanline s, const surface *shown, light_rgb light) {
    const fog_sample fogged = {s.lines->transmittance[s.i], s.lines->fog_color[s.i]};
    const int32_t count = scanline_pixels(s);
    for (int32_t x = 0; x < count; x += MAX_SPAN_PIXELS) {
        floor_span *fs = span_batch_add(&q->batch);
        fs->count = MIN(count - x, MAX_SPAN_PIXELS);
        fs->ramp_pixels = fs->first_ramp = 0;
        fs->shade = shade_of(fog_attenuate(light, fogged), fogged.fog_color);
        set_texture(fs, q, s, shown, x);
    }
}

__attribute__((always_inline)) static inline void draw_tile(scanline_queue *q, scanline s,
                                                            const tile *t) {
    const frame_plan *plan = q->batch.plan;
    surface top;
    const surface *shown = s.plane.kind == PLANE_FLOOR ? &t->floor : &t->ceiling;
    if (s.plane.kind == PLANE_TOP) {
        top = plane_surface(s.plane, t);
        shown = &top;
    }
    if (shown->kind == SURFACE_SKY && q->marks_sky) {
        sky_map_mark(band_sky(plan, s.runs->y[s.i]), s.runs->y[s.i] % BAND_ROWS, s.runs->left[s.i],
                     s.runs->right[s.i]);
    } else if (plane_glows(s.plane, t)) {
        add_unlit(q, s, shown, LIGHT_FULL);
    } else if (!q->has_lamps || s.lines->transmittance[s.i] == 0) {
        add_unlit(q, s, shown, plan->ambient);
    } else {
        floor_span *fs = span_batch_add_lit(&q->batch, s.lines, s.i);
        fs->count = scanline_pixels(s);
        set_texture(fs, q, s, shown, 0);
    }
}
