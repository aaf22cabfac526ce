// Light spreads from a lamp over the grid of samples, one quadrant at a time. The lamp's visibility
// at a point is a weighted average of that at the two neighbours nearer to the lamp. That takes no
// rays, and shadows soften with distance as real ones do.
#include "scene/lightmap.h"

#include "base/limits.h"
#include "base/macros.h"
#include "scene/scene.h"

enum {
    MIDDLE = LIGHT_STEPS / 2,
    MAX_CELLS = LIMIT_LIGHT_RADIUS + 1,
    MAX_POINTS = MAX_CELLS * LIGHT_STEPS - MIDDLE + 1,
};

// The brightness beside a lamp, as a multiple of its colour.
#define PEAK 1.5F
#define GRAZING_LOSS 0.5F

// One quadrant round a lamp. Both cells and points are counted away from it, by y and then x.
typedef struct quadrant {
    cub_scene *scene;
    cell origin, sign;
    point_light point_light;
    bool is_dark[MAX_CELLS][MAX_CELLS]; // no light comes out of this cell
    float visibility[MAX_POINTS][MAX_POINTS];
} quadrant;

// The curve is flat at the lamp and at its radius, so neither shows as an edge. The distance is a
// fraction of the radius.
static float falloff(float distance_squared) {
    const float left = MAX(1 - distance_squared, 0);
    return PEAK * left * left / (1 + 3 * distance_squared);
}

static float blend_visibility(const quadrant *q, int x, int y) {
    const float along_x = x > 0 ? (float)x * q->visibility[y][x - 1] : 0;
    const float along_y = y > 0 ? (float)y * q->visibility[y - 1][x] : 0;
    return x + y > 0 ? (along_x + along_y) / (float)(x + y) : 1;
}

// Sets the visibility of a cell's points. Those on its sides towards the lamp are already set.
static void spread_through(quadrant *q, cell at) {
    const cell last = {at.x * LIGHT_STEPS + MIDDLE, at.y * LIGHT_STEPS + MIDDLE};
    for (int y = MAX(last.y - LIGHT_STEPS + 1, 0); y <= last.y; y++) {
        for (int x = MAX(last.x - LIGHT_STEPS + 1, 0); x <= last.x; x++) {
            q->visibility[y][x] = q->is_dark[at.y][at.x] ? 0 : blend_visibility(q, x, y);
        }
    }
}

static cell_light *cell_light_alloc(cub_scene *scene, cell at) {
    const lightmap *m = &scene->lightmap;
    light_block **block =
        &m->blocks[(size_t)at.y / BLOCK_SIDE * m->stride + (size_t)at.x / BLOCK_SIDE];
    *block = *block ? *block : arena_alloc_zeroed(&scene->memory, 1, sizeof **block);
    return *block ? &(*block)->cells[at.y % BLOCK_SIDE][at.x % BLOCK_SIDE] : NULL;
}

static void add_light(light_sample *sample, uint32_t color, float strength) {
    const uint32_t scale = (uint32_t)(strength * (LIGHT_SAMPLE_ONE * 65536.0F / UINT8_MAX));
    for (int c = 0; c < 3; c++) {
        const uint32_t sum = sample->of[c] + (((color >> 8 * c & 0xFF) * scale + 0x8000) >> 16);
        sample->of[c] = (uint8_t)MIN(sum, UINT8_MAX);
    }
}

// Light is weaker at a grazing angle, but never zero, as on a rough wall.
static float incidence(int ahead, int aside) {
    return 1 - GRAZING_LOSS * (float)(aside * aside) / (float)(ahead * ahead + aside * aside);
}

static void light_point(const quadrant *q, cell_light *light, cell at, cell centre,
                        float strength) {
    const int row = MIDDLE + (at.y - centre.y) * q->sign.y;
    const int column = MIDDLE + (at.x - centre.x) * q->sign.x;
    const uint32_t color = q->point_light.color;
    add_light(&light->samples[row][column], color, strength);
    if (at.x == centre.x + MIDDLE) {
        const face side = q->sign.x > 0 ? FACE_EAST : FACE_WEST;
        add_light(&light->sides[side][row], color, strength * incidence(at.x, at.y));
    }
    if (at.y == centre.y + MIDDLE) {
        const face side = q->sign.y > 0 ? FACE_SOUTH : FACE_NORTH;
        add_light(&light->sides[side][column], color, strength * incidence(at.y, at.x));
    }
    light->is_lit = true;
}

// The points on an axis belong to two quadrants, and only the eastern or southern one adds them.
static void light_cell(const quadrant *q, cell at, cell on_map) {
    const float radius = (float)q->point_light.radius * LIGHT_STEPS / CELL;
    const float per_square = 1 / (radius * radius);
    const cell centre = {at.x * LIGHT_STEPS, at.y * LIGHT_STEPS};
    cell_light *light = NULL;
    for (int y = MAX(centre.y - MIDDLE, q->sign.y < 0); y <= centre.y + MIDDLE; y++) {
        for (int x = MAX(centre.x - MIDDLE, q->sign.x < 0); x <= centre.x + MIDDLE; x++) {
            const float strength =
                q->visibility[y][x] * falloff((float)(x * x + y * y) * per_square);
            light = light || strength <= 0 ? light : cell_light_alloc(q->scene, on_map);
            if (light) {
                light_point(q, light, (cell){x, y}, centre, strength);
            }
        }
    }
}

// This also keeps light from slipping between two walls that meet at a corner.
static bool is_cut_off(const quadrant *q, cell at) {
    return (at.x > 0 || at.y > 0) && (at.x == 0 || q->is_dark[at.y][at.x - 1]) &&
           (at.y == 0 || q->is_dark[at.y - 1][at.x]);
}

static void light_quadrant(quadrant *q) {
    const int32_t radius_in_cells = (int32_t)((q->point_light.radius + CELL / 2) / CELL);
    for (cell at = {0, 0}; at.y <= radius_in_cells; at.y++) {
        for (at.x = 0; at.x <= radius_in_cells; at.x++) {
            const cell on_map = {q->origin.x + at.x * q->sign.x, q->origin.y + at.y * q->sign.y};
            const bool is_reached = !is_cut_off(q, at) &&
                                    grid_contains(&q->scene->grid, on_map.x, on_map.y) &&
                                    tile_is_walkable(scene_tile(q->scene, on_map.x, on_map.y));
            q->is_dark[at.y][at.x] =
                !is_reached || scene_tile(q->scene, on_map.x, on_map.y)->secret;
            spread_through(q, at);
            if (is_reached) {
                light_cell(q, at, on_map);
            }
        }
    }
}

void lightmap_bake(cub_scene *scene) {
    if (scene->lights.count == 0) {
        return;
    }
    lightmap *m = &scene->lightmap;
    m->stride = (size_t)scene->grid.width / BLOCK_SIDE + 1;
    const size_t rows = (size_t)scene->grid.height / BLOCK_SIDE + 1;
    m->blocks = arena_alloc_zeroed(&scene->memory, rows * m->stride, sizeof(light_block *));
    quadrant q = {.scene = scene};
    for (uint32_t i = 0; i < scene->lights.count && !scene->memory.failed; i++) {
        q.origin = scene->lights.cells[i];
        q.point_light = scene_tile(scene, q.origin.x, q.origin.y)->light;
        for (int n = 0; n < 4; n++) {
            q.sign = (cell){n % 2 ? -1 : 1, n / 2 ? -1 : 1};
            light_quadrant(&q);
        }
    }
}
