// Light spreads from a lamp over the grid of samples, one octant at a time, level by level. The
// lamp's visibility at a point is a weighted average of that at the three neighbours nearer to the
// lamp. That takes no rays, and shadows soften with distance as real ones do.
//
// The average is linear, so the light that passes each series of doors can spread by itself, as a
// beam. A shut door takes all of a beam's light, and hands it to a new beam.
#include "scene/light_bake.h"

#include <string.h>

#include "base/macros.h"
#include "scene/light_medium.h"

enum {
    MIDDLE = LIGHT_STEPS / 2,
    MAX_CELLS = LIMIT_LIGHT_RADIUS + 1,
    MAX_POINTS = MAX_CELLS * LIGHT_STEPS - MIDDLE + 1,
    LOWEST_LAMP = CELL / 2, // above its floor; any lower, and each step would cast a long shadow
    NO_CUT = -1,
};

// The brightness beside a lamp, as a multiple of its colour.
#define PEAK 1.5F
#define GRAZING_LOSS 0.5F
// Less than this would not change a sample.
#define LEAST_STRENGTH (0.5F / LIGHT_SAMPLE_ONE)
#define LEAST_VISIBILITY (LEAST_STRENGTH / PEAK)

typedef uint32_t beam_set; // one bit for each
_Static_assert(LIMIT_LIGHT_PATHS <= 32, "a beam_set holds every beam");

typedef struct beam {
    door_path path;
    const struct beam *source; // the beam that falls on the last of those doors
    // Each level is written over the one before it. It is 0 in every cell that the beam misses.
    float visibility[MAX_POINTS][MAX_POINTS];
} beam;

// Cells, points and levels are all counted away from the lamp.
typedef struct octant {
    lightmap_builder builder;
    uint32_t door_light_count; // so far, of all lamps

    cell origin, sign;
    int32_t lamp_level, sign_up;
    point_light point_light;
    int32_t radius_in_cells;
    float per_square; // turns a square of steps into a square of the radius

    int32_t z;
    light_space spaces[MAX_CELLS][MAX_CELLS];
    beam_set beams_in[MAX_CELLS][MAX_CELLS];
    uint32_t beam_count;
    beam beams[LIMIT_LIGHT_PATHS];
} octant;

// One cell at the present level.
typedef struct visit {
    cell at, on_map;
    cell first, last; // the points that it sets; those before them belong to its neighbours
    cell cut;         // the column and the row of the first points behind a barrier, or NO_CUT
    uint32_t door;    // the index of that barrier, if it is a door
    bool has_door;
    beam_set from_beside; // what its neighbours have
    float exposure;       // the share of the light that shows
} visit;

static int32_t level_of(const octant *o) {
    return o->lamp_level + o->z * o->sign_up;
}

// The curve is flat at the lamp and at its radius, so neither shows as an edge.
static float falloff(const octant *o, int x, int y) {
    const float distance_squared = (float)(x * x + y * y + o->z * o->z) * o->per_square;
    const float left = MAX(1 - distance_squared, 0);
    return PEAK * left * left / (1 + 3 * distance_squared);
}

static bool ends_at_door(const beam *b, const visit *v) {
    return v->has_door && b->path.count > 0 && b->path.doors[b->path.count - 1] == v->door;
}

static void darken(beam *b, const visit *v) {
    for (int y = v->first.y; y <= v->last.y; y++) {
        for (int x = v->first.x; x <= v->last.x; x++) {
            b->visibility[y][x] = 0;
        }
    }
}

// What a beam gets from a neighbouring point. A barrier passes only the light of its own door.
static float inflow(const beam *b, const visit *v, bool crosses_barrier, cell from) {
    if (!crosses_barrier) {
        return b->visibility[from.y][from.x];
    }
    return ends_at_door(b, v) ? b->source->visibility[from.y][from.x] : 0;
}

// Sets the visibility of a cell's points. False if they are all dark.
static bool spread_through(const octant *o, beam *b, const visit *v) {
    float most = 0;
    for (int y = v->first.y; y <= v->last.y; y++) {
        for (int x = v->first.x; x <= v->last.x; x++) {
            const float by_x = x > 0 ? inflow(b, v, x == v->cut.x, (cell){x - 1, y}) : 0;
            const float by_y = y > 0 ? inflow(b, v, y == v->cut.y, (cell){x, y - 1}) : 0;
            const float sum = (float)x * by_x + (float)y * by_y + (float)o->z * b->visibility[y][x];
            const int weights = x + y + o->z;
            b->visibility[y][x] = weights > 0 ? sum / (float)weights : 1;
            most = MAX(most, b->visibility[y][x]);
        }
    }
    if (most < LEAST_VISIBILITY) {
        darken(b, v);
    }
    return most >= LEAST_VISIBILITY;
}

static void add_light(light_sample *sample, uint32_t color, float strength) {
    const uint32_t scale = (uint32_t)(strength * (LIGHT_SAMPLE_ONE * 65536.0F / UINT8_MAX));
    for (int c = 0; c < 3; c++) {
        const uint32_t sum = sample->of[c] + (((color >> 8 * c & 0xFF) * scale + 0x8000) >> 16);
        sample->of[c] = (uint8_t)MIN(sum, UINT8_MAX);
    }
}

// Light is weaker at a grazing angle, but never zero, as on a rough wall.
static float incidence(int ahead, int aside, int up) {
    const int off_axis = aside * aside + up * up;
    return 1 - GRAZING_LOSS * (float)off_axis / (float)(ahead * ahead + off_axis);
}

static void light_point(const octant *o, light_square *square, cell at, cell centre,
                        float strength) {
    const int row = MIDDLE + (at.y - centre.y) * o->sign.y;
    const int column = MIDDLE + (at.x - centre.x) * o->sign.x;
    const uint32_t color = o->point_light.color;
    add_light(&square->samples[row][column], color, strength);
    if (at.x == centre.x + MIDDLE) {
        const face side = o->sign.x > 0 ? FACE_EAST : FACE_WEST;
        add_light(&square->sides[side][row], color, strength * incidence(at.x, at.y, o->z));
    }
    if (at.y == centre.y + MIDDLE) {
        const face side = o->sign.y > 0 ? FACE_SOUTH : FACE_NORTH;
        add_light(&square->sides[side][column], color, strength * incidence(at.y, at.x, o->z));
    }
}

// The points on an axis belong to two octants, and only the eastern or southern one adds them.
// The corner nearest to the lamp is left out if light would have to slip between two walls there.
static void light_cell(octant *o, const beam *b, const visit *v, bool has_corner) {
    const cell centre = {v->at.x * LIGHT_STEPS, v->at.y * LIGHT_STEPS};
    light_square *square = NULL;
    for (int y = MAX(centre.y - MIDDLE, o->sign.y < 0); y <= v->last.y; y++) {
        for (int x = MAX(centre.x - MIDDLE, o->sign.x < 0); x <= v->last.x; x++) {
            const float strength = b->visibility[y][x] * falloff(o, x, y) * v->exposure;
            if (strength < LEAST_STRENGTH || (!has_corner && x < v->first.x && y < v->first.y)) {
                continue;
            }
            square =
                square ? square : lightmap_square(&o->builder, v->on_map, level_of(o), &b->path);
            if (!square) {
                return;
            }
            light_point(o, square, (cell){x, y}, centre, strength);
        }
    }
}

static beam *add_beam(octant *o, const beam *source) {
    beam *b = &o->beams[o->beam_count++];
    b->source = source;
    b->path = source ? source->path : (door_path){0};
    const int32_t rows = o->radius_in_cells * LIGHT_STEPS + MIDDLE + 1;
    memset(b->visibility, 0, (size_t)rows * sizeof *b->visibility);
    return b;
}

// What becomes of `source` behind the cell's door: one later beam, or none if it is past a limit.
static beam_set beam_behind_door(octant *o, const beam *source, const visit *v) {
    if (!v->has_door || ends_at_door(source, v) || source->path.count == LIMIT_LIGHT_DOORS) {
        return 0;
    }
    uint32_t i = 0;
    while (i < o->beam_count && !(o->beams[i].source == source && ends_at_door(&o->beams[i], v))) {
        i++;
    }
    if (i == o->beam_count) {
        if (i == LIMIT_LIGHT_PATHS || o->door_light_count >= LIMIT_DOOR_LIGHTS) {
            return 0;
        }
        door_path *path = &add_beam(o, source)->path;
        path->doors[path->count++] = v->door;
    }
    return 1U << i;
}

// Light that runs along a panel's own line is on both its sides already.
static void find_barrier(const octant *o, visit *v, light_medium medium) {
    const cell behind_middle = {v->at.x * LIGHT_STEPS + 1, v->at.y * LIGHT_STEPS + 1};
    v->cut = medium.is_secret ? v->first : (cell){NO_CUT, NO_CUT};
    if (medium.panel == PANEL_RUNS_SOUTH && v->at.x > 0) {
        v->cut.x = behind_middle.x;
    } else if (medium.panel == PANEL_RUNS_EAST && v->at.y > 0) {
        v->cut.y = behind_middle.y;
    }
    v->has_door = medium.has_door && (v->cut.x != NO_CUT || v->cut.y != NO_CUT);
    if (v->has_door) {
        v->door = cell_list_find(&o->builder.scene->doors, v->on_map.x, v->on_map.y);
    }
}

static visit visit_of(const octant *o, cell at) {
    const cell last = {at.x * LIGHT_STEPS + MIDDLE, at.y * LIGHT_STEPS + MIDDLE};
    const bool is_lamp = at.x == 0 && at.y == 0 && o->z == 0;
    return (visit){
        .at = at,
        .on_map = {o->origin.x + at.x * o->sign.x, o->origin.y + at.y * o->sign.y},
        .first = {MAX(last.x - LIGHT_STEPS + 1, 0), MAX(last.y - LIGHT_STEPS + 1, 0)},
        .last = last,
        .from_beside = is_lamp | (at.x > 0 ? o->beams_in[at.y][at.x - 1] : 0) |
                       (at.y > 0 ? o->beams_in[at.y - 1][at.x] : 0),
    };
}

// The light of the level before stops at a floor, a ceiling or a top.
static void enter_space(octant *o, const visit *v, light_space space) {
    beam_set *inside = &o->beams_in[v->at.y][v->at.x];
    for (; *inside && space != o->spaces[v->at.y][v->at.x]; *inside &= *inside - 1) {
        darken(&o->beams[__builtin_ctz(*inside)], v);
    }
    o->spaces[v->at.y][v->at.x] = space;
}

// A floor above the lamp faces away from it, and so does a ceiling below it. They darken by
// degrees, or a staircase would go black from one step to the next.
static float exposure_of(const octant *o, const visit *v, light_space space) {
    const cub_scene *scene = o->builder.scene;
    const bool faces_away =
        o->z > 0 && light_medium_at(scene, v->on_map, level_of(o) - o->sign_up).space != space;
    return faces_away ? 1 / (1 + (float)(o->z * o->z) / LIGHT_STEPS) : 1;
}

// Returns whether any light is left in the cell.
static bool cross_cell(octant *o, visit *v) {
    beam_set *inside = &o->beams_in[v->at.y][v->at.x];
    if (!*inside && !v->from_beside) {
        return false;
    }
    const light_medium medium = light_medium_at(o->builder.scene, v->on_map, level_of(o));
    enter_space(o, v, medium.space);
    if (medium.space == SPACE_SOLID) {
        return false;
    }
    find_barrier(o, v, medium);
    v->exposure = exposure_of(o, v, medium.space);
    beam_set waiting = *inside | v->from_beside;
    for (*inside = 0; waiting; waiting &= waiting - 1) {
        const int i = __builtin_ctz(waiting);
        beam *b = &o->beams[i];
        *inside |= (beam_set)spread_through(o, b, v) << i;
        waiting |= beam_behind_door(o, b, v);
        if (o->z > 0 || o->sign_up > 0) { // the lamp's own level belongs to the upper octants
            light_cell(o, b, v, v->from_beside >> i & 1);
            o->door_light_count += i > 0;
        }
    }
    return *inside != 0;
}

// Returns whether any light is left for the next level.
static bool cross_level(octant *o) {
    bool has_light = false;
    for (cell at = {0, 0}; at.y <= o->radius_in_cells; at.y++) {
        for (at.x = 0; at.x <= o->radius_in_cells; at.x++) {
            visit v = visit_of(o, at);
            if (falloff(o, MAX(v.first.x - 1, 0), MAX(v.first.y - 1, 0)) <= 0) {
                break;
            }
            has_light |= cross_cell(o, &v);
        }
    }
    return has_light;
}

static void light_octant(octant *o) {
    const int32_t level_count = o->builder.scene->lightmap.level_count;
    memset(o->beams_in, 0, sizeof o->beams_in);
    o->beam_count = 0;
    add_beam(o, NULL);
    o->z = 0;
    while (level_of(o) >= 0 && level_of(o) < level_count && cross_level(o)) {
        o->z++;
    }
}

// It stays under its ceiling. On a lift, it is where that is lowest.
static int32_t lamp_level(const cub_scene *scene, cell at) {
    const cell_heights h = scene_heights(scene, at);
    const fixed height = h.floor + MAX(scene_tile(scene, at.x, at.y)->lift, LOWEST_LAMP);
    const int32_t end = MIN(light_level_from(h.ceiling), scene->lightmap.level_count);
    return MIN(light_level_from(height), end - 1);
}

static void light_lamp(octant *o, cell at) {
    const cub_scene *scene = o->builder.scene;
    o->origin = at;
    o->lamp_level = lamp_level(scene, at);
    o->point_light = scene_tile(scene, at.x, at.y)->light;
    o->radius_in_cells = (int32_t)((o->point_light.radius + CELL / 2) / CELL);
    const float radius = (float)o->point_light.radius * LIGHT_STEPS / CELL;
    o->per_square = 1 / (radius * radius);
    for (int n = 0; n < (scene->heights ? 8 : 4); n++) {
        o->sign = (cell){n & 1 ? -1 : 1, n & 2 ? -1 : 1};
        o->sign_up = n & 4 ? -1 : 1;
        light_octant(o);
    }
}

void light_bake(cub_scene *scene, arena *scratch) {
    octant *o = scene->lights.count > 0 ? arena_alloc(scratch, 1, sizeof *o) : NULL;
    if (!o) {
        return;
    }
    o->builder = lightmap_begin(scene);
    o->door_light_count = 0;
    for (uint32_t i = 0; i < scene->lights.count && !scene->memory.failed; i++) {
        light_lamp(o, scene->lights.cells[i]);
    }
    arena_free(scratch, o);
}

// The lightmap takes whole blocks, so each lamp counts for a little more than its own square.
uint64_t light_bake_volume(const cub_scene *scene, const uint32_t cell_counts[TILE_COUNT]) {
    uint64_t squares = 0;
    fixed level_count = 0;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (cell_counts[c] > 0 && tile_emits_light(&scene->tiles[c])) {
            const fixed diameter = 2 * scene->tiles[c].light.radius;
            const fixed side = diameter / CELL + BLOCK_SIDE / 2;
            level_count = level_count ? level_count : lightmap_count_levels(scene);
            const fixed height = MIN(diameter / LIGHT_LEVEL_HEIGHT + 1, level_count);
            squares += cell_counts[c] * (uint64_t)(side * side * height);
        }
    }
    return squares / LIGHT_STEPS;
}
