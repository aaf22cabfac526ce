// A kernel is the set of loops that run for each pixel, or for each column of an edge. The one in
// scalar.c is the definition. Each of the others does the same with one SIMD instruction set, and
// writes exactly the same bytes.
#pragma once

#include "render/canvas.h"
#include "render/kernels/dot_pattern.h"
#include "render/kernels/face_columns.h"
#include "render/kernels/scanlines.h"
#include "render/kernels/wall_columns.h"
#include "sys/cpu.h"

enum { BAND_ROWS = 48 };

// Up to BAND_ROWS rows of a plain scene, and their colours where there is no wall.
typedef struct band {
    row_range rows;
    int32_t first_floor_row;
    uint32_t ceiling, floor; // as they are stored
    bool is_rgba;            // its walls are stored as PIXEL_RGBA makes them
} band;

// 0x00RRGGBB as the bytes red, green, blue and 255. It is a macro so that it takes a vector too.
#define PIXEL_RGBA(color)                                                                          \
    (0xFF000000U | ((color)&0xFF00) | ((color)&0xFF00FF) << 16 | ((color)&0xFF00FF) >> 16)

static inline uint32_t band_background(const band *b, int32_t y) {
    return y < b->first_floor_row ? b->ceiling : b->floor;
}

// The sky behind a band.
typedef struct sky_band {
    int32_t rows;
    const image *mip;
    uint32_t heading;         // in turns, as 0.32 fixed point
    const uint32_t *angles;   // of each column, from the heading
    const float *cosines;     // of those angles
    float heights[BAND_ROWS]; // above the horizon, in texels, straight ahead; in falling order
    float row_height;         // the most that they fall from one row to the next
} sky_band;

// Some pixels of a patch: bit i of a row stands for column i.
typedef struct stencil {
    uint16_t rows[BAND_ROWS];
    bool is_even; // if set, every row is the same
} stencil;

// The same columns in every row.
static inline void stencil_fill(stencil *s, uint16_t columns) {
    s->is_even = true;
    for (int row = 0; row < BAND_ROWS; row++) {
        s->rows[row] = columns;
    }
}

static inline bool stencil_has(const stencil *s, int column, int32_t row) {
    return s->rows[row] >> column & 1;
}

static inline bool stencil_is_blank(const stencil *s) {
    uint16_t columns = 0;
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        columns |= s->rows[row];
    }
    return columns == 0;
}

// The columns from `left` up to `right`, either of which may be outside the patch.
static inline uint16_t stencil_columns(int32_t left, int32_t right) {
    return (uint16_t)((1U << CLAMP(right, 0, GROUP_COLUMNS)) -
                      (1U << CLAMP(left, 0, GROUP_COLUMNS)));
}

typedef struct kernel {
    const char *name;
    cpu_feature needs;
    // Sets `count` pixels of one row.
    void (*fill)(uint8_t *pixels, int32_t count, uint32_t color);
    // Draws spans in a canvas with this stride.
    void (*spans)(const floor_span *all, int32_t count, const light_ramps *ramps, ptrdiff_t stride);
    // Draws the sky on some pixels of the patch that starts at column `left`.
    void (*sky)(canvas to, const sky_band *b, int32_t left, const stencil *shown);
    // These draw up to BAND_ROWS rows, of which `to` starts at the first. This one draws `count`
    // groups side by side, and sets every pixel.
    void (*walls)(canvas to, const band *b, const strip_group *groups, int32_t count);
    // The same with light and fog. Where there is no wall, it leaves the pixel as it is.
    void (*shaded_walls)(canvas to, row_range rows, const strip_group *groups, int32_t count);
    // The same for one group whose light has slopes. Within a call a slope is rounded down to a
    // whole number, so no strip's light may be less than BAND_ROWS.
    void (*graded_walls)(canvas to, row_range rows, const strip_group *g,
                         const strip_slopes *slopes);
    // Shades one group, and blends it over the pixels, with premultiplied alpha.
    void (*blend)(canvas to, row_range rows, const strip_group *g, const stencil *shown);
    // These two blend as paint_over does: a few colours, or a texel for each pixel.
    void (*paint_dots)(canvas to, const dot_pattern *p);
    void (*paint_row)(uint8_t *pixels, int32_t count, const texel *texels);
    // These three write no pixel. The first sets, from `rows[0]` on, each column's first row that
    // is below a line, kept within the region. It reads and writes on to the end of a vector.
    cut_areas (*cut_region)(const region *r, frame_line by, int16_t *rows);
    // The region is within one group. It reads the rows of all that group's columns.
    void (*map_face)(const face_mapping *m, const region *r, face_columns *c);
    // Takes a strip off the top of each column that has these `units`, and gives the range's others
    // an empty one. It sets `slopes` unless the tile is even. Returns the range's next fewest
    // units.
    int32_t (*cut_strips)(const face_mapping *m, face_columns *c, int32_t units,
                          const lit_tile *lit, strip_group *g, strip_slopes *slopes);
    // Nor do these. They read and write on to the end of a vector.
    void (*map_scanlines)(const plane_mapping *m, const row_runs *runs, scanlines *lines);
    // From the samples' count on, sets one for each end of each ramp of scanline `i`, as if all
    // were of one length.
    void (*place_samples)(light_samples *samples, const scanlines *lines, ptrdiff_t i);
    void (*locate_samples)(const light_samples *samples, const lightmap *m, sample_addresses *at);
    void (*make_ramps)(const light_samples *samples, light_ramps *ramps);
    // Sets the columns that show a face. It writes on to the end of a vector.
    void (*map_wall)(const wall_face *f, column_range columns, wall_columns *w);
    // Makes finished groups of the first `count` columns. It reads on to the end of a group.
    void (*project_walls)(const camera *c, const wall_columns *w, int32_t count,
                          strip_group *groups);
    // Finishes a group in which a strip may have no row. Nothing else of such a strip need be set.
    void (*finish_layer)(strip_group *g);
} kernel;

// Every kernel's functions have the names of these members.
#define KERNEL(name, needs)                                                                        \
    {                                                                                              \
        name, needs, fill, spans, sky, walls, shaded_walls, graded_walls, blend, paint_dots,       \
            paint_row, cut_region, map_face, cut_strips, map_scanlines, place_samples,             \
            locate_samples, make_ramps, map_wall, project_walls, finish_layer                      \
    }

extern const kernel kernel_scalar;
// Each of these exists only in a build for its family of processors.
extern const kernel kernel_avx512, kernel_avx2, kernel_sse41, kernel_neon, kernel_wasm;

// The kernels that this processor can run, best first, and NULL after the last.
const kernel *kernel_at(size_t index);

// NULL if there is no such kernel, or if this processor cannot run it.
const kernel *kernel_named(const char *name);
