// The kernels `cut_region` and `map_face`. They are plain loops, which the compiler vectorises for
// the LANES and TARGET (see vec.h) of the file that includes them. Every operation is exact, so all
// get the same result. Most edges are short, so a loop runs on to the end of its last vector.
#pragma once

#include "render/camera.h"
#include "render/kernels/edge_columns.h"

// More units of height than any face has, and few enough for an int32_t.
#define MAX_UNITS 1e9

static inline int32_t in_whole_vectors(int32_t count) {
    return (count + LANES - 1) & -LANES;
}

TARGET static cut_areas cut_region(const region *r, frame_line by, int16_t *restrict rows) {
    const int32_t left = r->columns.left;
    const int32_t count = r->columns.right - left;
    cut_areas areas = {0};
    for (int32_t first = 0; first < count; first += LANES) {
        int32_t exact[LANES];
        UNROLL(1) for (int32_t i = 0; i < LANES; i++) {
            const double up = by.first + (left + first + i) * by.step;
            exact[i] = LIMIT_FRAME_SIDE - (int32_t)clamped(up, 0, LIMIT_FRAME_SIDE);
        }
        UNROLL(1) for (int32_t i = 0; i < LANES; i++) {
            const int32_t top = r->top[first + i];
            const int32_t bottom = r->bottom[first + i];
            const int32_t lowest = MAX(exact[i], top);
            const int32_t row = MIN(lowest, bottom);
            const int32_t is_inside = -(first + i < count);
            rows[first + i] = (int16_t)row;
            areas.above += (row - top) & is_inside;
            areas.below += (bottom - row) & is_inside;
        }
    }
    return areas;
}

TARGET static void map_fog(const face_mapping *m, int32_t count, face_columns *restrict out) {
    for (int32_t i = 0; i < count; i++) {
        const fog_sample sample =
            fog_at_density(&m->fog, fog_density(&m->fog, m->focal * out->step[i]));
        const shade s = shade_of(fog_attenuate(m->light, sample), sample.fog_color);
        out->transmittance[i] = sample.transmittance;
        out->red_blue[i] = s.red_blue;
        out->green[i] = s.green;
        out->fog_color[i] = s.fog_color;
    }
}

TARGET static void map_face(const face_mapping *given, const region *r,
                            face_columns *restrict out) {
    const face_mapping m = *given;
    const int32_t left = r->columns.left;
    const int32_t count = r->columns.right - left;
    const int32_t whole = in_whole_vectors(count);
    int32_t tops[FACE_COLUMNS]; // as wide as the other integers
    for (int32_t i = 0; i < whole; i++) {
        tops[i] = i < count ? r->top[i] : 0;
    }
    double below[FACE_COLUMNS]; // how far the top row is below the anchor
    for (int32_t i = 0; i < whole; i++) {
        const double scale = edge_scale_at(m.scale, left + i);
        const double step = 1 / scale;
        const double along = m.along_eye + (m.along_first + (left + i) * m.along_step) * step;
        const double anchor_row = m.horizon + m.anchor_drop * scale;
        out->step[i] = step;
        out->along[i] = clamped(along, 0, m.length);
        below[i] = clamped((tops[i] + 0.5 - anchor_row) * step + JUST_BELOW, -MAX_UNITS, MAX_UNITS);
    }
    for (int32_t i = 0; i < whole; i++) {
        out->cells[i] = (int32_t)out->along[i];
        out->along[i] -= out->cells[i];
        const double truncated = (int32_t)below[i];
        const double units = truncated - (below[i] < truncated ? 1.0 : 0.0);
        const int32_t coordinate = (int32_t)((below[i] - units) * m.end);
        out->units[i] = (int32_t)units;
        out->coordinate[i] = MIN(coordinate, m.end - 1);
    }
    if (m.fog.distance > 0) {
        map_fog(&m, whole, out);
    }
}
