// A row is cut into spans where the surface changes.
#include "render/surfaces/floor_scanline.h"

// Beyond every map. It keeps the coordinates of the row on the horizon within an int32_t.
#define MAX_ROW_DEPTH 1e5
// A pixel right at the foot of a wall belongs to the cell in front of it.
#define JUST_SHORT (1 - 1e-10)
// How many texels may lie between two taps. Any more, and the floor would shimmer.
#define TEXELS_PER_TAP 1.25

// The compiler makes two copies of these, so that a flat scene pays nothing for heights.
#define SPECIALISED __attribute__((always_inline)) static inline

SPECIALISED void set_at_depth(scanline *s, const cub_scene *scene, const camera *c, int32_t y,
                              double exact) {
    const double depth = CLAMP(exact, 1 / MAX_ROW_DEPTH, MAX_ROW_DEPTH) * JUST_SHORT;
    const double nearness = 1 / depth;
    const point ray = camera_ray(c, 0);
    const double below = y + 0.5 - c->horizon;
    s->y = y;
    s->is_floor = below >= 0;
    s->start = (point){c->eye.x + depth * ray.x, c->eye.y + depth * ray.y};
    s->step = (point){depth * c->sideways.x, depth * c->sideways.y};
    s->columns_per_cell =
        (point){s->step.x != 0 ? 1 / s->step.x : 0, s->step.y != 0 ? 1 / s->step.y : 0};
    s->cell_width = c->projection.focal * nearness;
    s->cell_height = MAX(below, -below) * nearness;
    s->ramp_pixels = ramp_pixels_for(s->cell_width);
    s->fog = fog_at(&scene->fog, depth);
}

void scanline_set(scanline *s, const frame_plan *plan, int32_t y, sky_map *sky) {
    set_at_depth(s, plan->scene, &plan->camera, y, camera_plane_depth(&plan->camera, y));
    s->sky = sky;
}

// The point of the map under a column.
static inline point point_at(const scanline *s, int32_t x) {
    return (point){s->start.x + x * s->step.x, s->start.y + x * s->step.y};
}

// ---- One span ---------------------------------------------------------------------------------

// A far floor's pixel covers a long, thin piece of it. A mipmap as coarse as that piece is long
// would be a blur, so a finer one is sampled at several points along the piece.
static inline void set_filter(floor_span *fs, const camera *c, const scanline *s, const texture *t,
                              int32_t left) {
    const double one_tap = TEXELS_PER_TAP * s->cell_height; // the longest side that it serves
    const double by_taps = 2 * (MAX_TAPS * one_tap) * (MAX_TAPS * one_tap);
    const double area = s->cell_width * s->cell_height;
    fs->mip = texture_level_by_area(t, MIN(area, by_taps));
    const uint32_t side = MAX(fs->mip->width, fs->mip->height);
    if (side <= one_tap || side == 1) {
        return;
    }
    fs->taps = side <= 2 * one_tap ? 2 : MAX_TAPS;
    const double depth_step = 1 / (s->cell_height * fs->taps);
    const point ray = camera_ray(c, left);
    const texture_line step = {
        fixed_fraction(depth_step * ray.x), fixed_fraction(depth_step * ray.y),
        fixed_fraction(depth_step * c->sideways.x), fixed_fraction(depth_step * c->sideways.y)};
    const double back = 0.5 * (fs->taps - 1) * depth_step;
    fs->tap_step = step;
    fs->line.u -= fixed_fraction(back * ray.x);
    fs->line.v -= fixed_fraction(back * ray.y);
    fs->line.u_step -= fixed_fraction(back * c->sideways.x);
    fs->line.v_step -= fixed_fraction(back * c->sideways.y);
}

// Sets all but the count and the light. The span starts `skipped` columns after `left`.
static inline void set_texture(floor_span *fs, const span_batch *b, const scanline *s,
                               const surface *shown, int32_t left, int32_t skipped) {
    const point first = point_at(s, left);
    const uint32_t u_step = fixed_fraction(s->step.x);
    const uint32_t v_step = fixed_fraction(s->step.y);
    fs->pixels = canvas_at(b->plan->target, left + skipped, s->y);
    fs->mip = NULL;
    fs->color = shown->color;
    fs->taps = 1;
    fs->line = (texture_line){fixed_fraction(first.x) + u_step * (uint32_t)skipped,
                              fixed_fraction(first.y) + v_step * (uint32_t)skipped, u_step, v_step};
    fs->tap_step = (texture_line){0};
    if (shown->kind == SURFACE_PICTURE && s->fog.transmittance > 0) {
        const texture *t = animation_frame(&shown->picture, b->plan->view->tick);
        fs->mip = t->levels;
        if (b->camera->projection.filter == CUB_FILTER_MIPMAP) {
            set_filter(fs, b->camera, s, t, left + skipped);
        }
    }
}

static void add_spans(span_batch *b, const scanline *s, int32_t left, int32_t right,
                      const surface *shown, bool glows) {
    const bool has_lamps = b->plan->scene->lightmap.blocks && s->fog.transmittance > 0 && !glows;
    const int32_t limit = has_lamps ? lit_span_limit(s->ramp_pixels) : MAX_SPAN_PIXELS;
    for (int32_t x = left; x < right; x += limit) {
        const int32_t count = MIN(right - x, limit);
        floor_span *fs;
        if (has_lamps) {
            fs = span_batch_add_lit(b, count, s->ramp_pixels, point_at(s, x),
                                    point_at(s, x + count - 1), s->fog.transmittance);
            fs->shade = (shade){.fog_color = s->fog.fog_color};
        } else {
            fs = span_batch_add(b);
            fs->count = count;
            fs->ramp_pixels = fs->first_ramp = 0;
            fs->shade = shade_of(fog_attenuate(glows ? LIGHT_FULL : b->plan->ambient, s->fog),
                                 s->fog.fog_color);
        }
        set_texture(fs, b, s, shown, left, x - left);
    }
}

SPECIALISED void draw_tile(span_batch *b, const scanline *s, int32_t left, int32_t right,
                           const tile *t, bool has_heights) {
    if (has_heights) {
        const surface shown = plane_surface(b->plane, t);
        add_spans(b, s, left, right, &shown, plane_glows(b->plane, t));
    } else if (s->is_floor) {
        add_spans(b, s, left, right, &t->floor, t->glows);
    } else if (t->ceiling.kind == SURFACE_SKY) {
        sky_map_mark(s->sky, s->y % BAND_ROWS, left, right);
    } else {
        add_spans(b, s, left, right, &t->ceiling, false);
    }
}

// ---- Where the surface changes ----------------------------------------------------------------

// A row may continue behind walls, and leave the map.
static const tile *ground_at(const cub_scene *scene, cell in) {
    return grid_contains(&scene->grid, in.x, in.y) ? scene_ground(scene, in)
                                                   : &scene->tiles[CELL_FLOOR];
}

static double axis_exit(double start, double columns_per_cell, int32_t in) {
    return columns_per_cell == 0 ? LIMIT_FRAME_SIDE
                                 : (in + (columns_per_cell > 0) - start) * columns_per_cell;
}

// The first column after `x` that is past the cell, or else `end`.
static int32_t cell_exit(const scanline *s, cell in, int32_t x, int32_t end) {
    const double by_x = axis_exit(s->start.x, s->columns_per_cell.x, in.x);
    const double by_y = axis_exit(s->start.y, s->columns_per_cell.y, in.y);
    const double last = MIN(by_x, by_y);
    return (int32_t)CLAMP(last, x, end - 1) + 1;
}

// A DDA along the row, from a cell of the map to the last one before `end` that has its ground.
static inline cell last_alike(const scanline *s, const grid *ground, cell in, int32_t end) {
    double by_x = axis_exit(s->start.x, s->columns_per_cell.x, in.x);
    double by_y = axis_exit(s->start.y, s->columns_per_cell.y, in.y);
    const cell step = {s->step.x > 0 ? 1 : -1, s->step.y > 0 ? 1 : -1};
    const point across = {step.x * s->columns_per_cell.x, step.y * s->columns_per_cell.y};
    const uint8_t glyph = grid_at(ground, in.x, in.y);
    while (MIN(by_x, by_y) < end - 1) {
        cell next = in;
        if (by_x < by_y) {
            next.x += step.x;
            by_x += across.x;
        } else {
            next.y += step.y;
            by_y += across.y;
        }
        if (!grid_contains(ground, next.x, next.y) || grid_at(ground, next.x, next.y) != glyph) {
            break;
        }
        in = next;
    }
    return in;
}

static bool surfaces_equal(const surface *a, const surface *b) {
    return a->kind == b->kind && a->color == b->color && a->picture.frames == b->picture.frames &&
           a->picture.count == b->picture.count && a->picture.fps == b->picture.fps;
}

// Tiles with different floors often share a ceiling. But where a span starts decides how its
// texture coordinates round, and the pixels of a scene that is not shaded must never change.
static inline bool look_alike(const span_batch *b, const scanline *s, const tile *t,
                              const tile *other) {
    return t == other || (!s->is_floor && b->plan->is_shaded && b->plane.kind != PLANE_TOP &&
                          surfaces_equal(&t->ceiling, &other->ceiling));
}

// Neighbouring cells that look alike are drawn together.
SPECIALISED void draw_cells(span_batch *b, const scanline *s, int32_t left, int32_t right,
                            bool has_heights) {
    const cub_scene *scene = b->plan->scene;
    const bool is_top = has_heights && b->plane.kind == PLANE_TOP;
    const tile *shown = &scene->tiles[CELL_FLOOR];
    for (int32_t x = left; (scene->ground.cells || is_top) && x < right;) {
        const point at = point_at(s, x);
        const cell in = has_heights ? plane_cell_at(scene, b->plane, at) : cell_under(at);
        const tile *t = has_heights ? plane_tile(scene, b->plane, in) : ground_at(scene, in);
        if (x > left && !look_alike(b, s, t, shown)) {
            draw_tile(b, s, left, x, shown, has_heights);
            left = x;
        }
        shown = t;
        const bool may_pass =
            !is_top && s->cell_width > 1 && grid_contains(&scene->grid, in.x, in.y);
        x = cell_exit(s, may_pass ? last_alike(s, &scene->ground, in, right) : in, x, right);
    }
    draw_tile(b, s, left, right, shown, has_heights);
}

void scanline_draw(span_batch *b, const scanline *s, int32_t left, int32_t right) {
    draw_cells(b, s, left, right, false);
}

// A row's setup is a chain of divisions. All are set up before any is drawn, so the chains overlap.
void scanline_draw_plane(span_batch *b, const row_span *spans, int32_t count) {
    scanline ready[MAX_PLANE_SPANS];
    for (int32_t i = 0; i < count; i++) {
        const int32_t y = spans[i].y;
        set_at_depth(&ready[i], b->plan->scene, b->camera, y, plane_depth(b->plane, b->camera, y));
    }
    for (int32_t i = 0; i < count; i++) {
        draw_cells(b, &ready[i], spans[i].left, spans[i].right, true);
    }
}
