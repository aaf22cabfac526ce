// Random worlds against a slow ray tracer that shares no code and no method with the renderer: it
// tries each pixel's ray, in three dimensions, against everything that there is.
#include <float.h>
#include <math.h>

#include "render/visibility/sprite_search.h"
#include "support/random_world.h"
#include "support/test.h"
#include "support/test_frame.h"

typedef struct tracer {
    const view *view;
    double eye[3], ray[3]; // east, south and up
    double right[2];
    // The nearest thing so far.
    double depth;
    uint32_t color;
    bool glows;
} tracer;

static double cells(fixed length) {
    return (double)length / CELL;
}

static double reach(const tracer *t, int axis, double depth) {
    return t->eye[axis] + depth * t->ray[axis];
}

static const image *frame_of(const tracer *t, const animation *r) {
    return r->frames[t->view->tick * r->fps / CUB_TICKS_PER_SECOND % r->count]->levels;
}

static texel texel_at(const image *picture, double across, double down) {
    return picture->texels[(size_t)(across * picture->width) * picture->stride +
                           (size_t)(down * picture->height)];
}

static void offer(tracer *t, double depth, const image *picture, double across, double down,
                  bool glows) {
    if (depth > 0 && depth < t->depth && across >= 0 && across < 1 && down >= 0 && down < 1 &&
        texel_at(picture, across, down) != TEXEL_TRANSPARENT) {
        t->depth = depth;
        t->color = texel_at(picture, across, down);
        t->glows = glows;
    }
}

// The upright square of the cell `at` that is square to `axis`, and `inset` from its side.
static void try_square(tracer *t, const int at[2], int axis, double inset, const animation *picture,
                       bool glows) {
    const tile *own = scene_tile(t->view->scene, at[0], at[1]);
    const double open = own->kind == TILE_DOOR ? cells(view_opening(t->view, at[0], at[1])) : 0;
    const double depth = (at[axis] + inset - t->eye[axis]) / t->ray[axis];
    const double along = reach(t, !axis, depth) - at[!axis];
    const double down = 1 - reach(t, 2, depth);
    const bool splits = own->door.opens == DOOR_SPLITS;
    if (along < 0 || along >= 1 || down < 0 || (splits && fabs(along - 0.5) < open / 2)) {
        return;
    }
    const double slid =
        splits ? copysign(open / 2, 0.5 - along) : open * (own->door.opens == DOOR_SLIDES);
    const bool runs_rightwards = (t->ray[axis] > 0) == (axis == 0);
    offer(t, depth, frame_of(t, picture), runs_rightwards ? along + slid : 1 - along - slid,
          down + open * (own->door.opens == DOOR_RISES), glows);
}

static bool panel_runs_east(const tracer *t, const int at[2]) {
    return door_runs_east(&t->view->scene->grid, t->view->scene->tiles, at[0], at[1]);
}

static void try_face(tracer *t, const int at[2], int axis) {
    static const face faces[2][2] = {{FACE_WEST, FACE_EAST}, {FACE_NORTH, FACE_SOUTH}};
    const cub_scene *scene = t->view->scene;
    const bool is_onward = t->ray[axis] > 0;
    int front[] = {at[0], at[1]};
    front[axis] += is_onward ? -1 : 1;
    const tile *own = scene_tile(scene, at[0], at[1]);
    const tile *before = scene_tile(scene, front[0], front[1]);
    const animation *jamb = &before->door.jamb;
    const bool is_jamb = !own->secret && before->kind == TILE_DOOR && jamb->frames &&
                         panel_runs_east(t, front) == (axis == 0);
    try_square(t, at, axis, !is_onward, is_jamb ? jamb : &own->faces[faces[axis][is_onward]],
               false);
}

static void try_sprite(tracer *t, const image *picture, const sprite_instance *f, double x,
                       double y) {
    const double depth = (x - t->eye[0]) * t->right[1] - (y - t->eye[1]) * t->right[0];
    const double aside =
        (reach(t, 0, depth) - x) * t->right[0] + (reach(t, 1, depth) - y) * t->right[1];
    const double texel_side = cells(f->size) / fmax(picture->width, picture->height);
    if (depth >= 0.05) {
        offer(t, depth, picture, 0.5 + aside / (texel_side * picture->width),
              1 - (reach(t, 2, depth) - cells(f->lift)) / (texel_side * picture->height), f->glows);
    }
}

static void try_cell(tracer *t, const int at[2]) {
    const tile *own = scene_tile(t->view->scene, at[0], at[1]);
    if (own->kind == TILE_WALL || own->secret) {
        try_face(t, at, 0);
        try_face(t, at, 1);
    } else if (own->kind == TILE_DOOR) {
        try_square(t, at, panel_runs_east(t, at), 0.5, &own->picture, own->glows);
    } else if (own->kind == TILE_SPRITE) {
        const sprite_instance f = {
            .size = (int32_t)own->size, .lift = (int32_t)own->lift, .glows = own->glows};
        try_sprite(t, frame_of(t, &own->picture), &f, at[0] + 0.5, at[1] + 0.5);
    }
}

static void try_planes(tracer *t) {
    const cub_scene *scene = t->view->scene;
    const bool is_floor = t->ray[2] < 0;
    const double depth = (!is_floor - t->eye[2]) / t->ray[2];
    const double x = reach(t, 0, depth);
    const double y = reach(t, 1, depth);
    if (!(depth > 0 && x > 0 && y > 0 && x < WORLD_SIDE && y < WORLD_SIDE)) {
        return;
    }
    const tile *ground = &scene->tiles[grid_at(&scene->ground, (int)x, (int)y)];
    const surface *s = is_floor ? &ground->floor : &ground->ceiling;
    texel color = s->color;
    const image plain = {1, 1, 1, &color};
    if (s->kind != SURFACE_SKY) {
        offer(t, depth, s->kind == SURFACE_PICTURE ? frame_of(t, &s->picture) : &plain,
              x - floor(x), y - floor(y), is_floor && ground->glows);
    }
}

static uint32_t sky_color(const tracer *t) {
    const image *sky = t->view->scene->sky->levels;
    const double turns = atan2(t->ray[0], -t->ray[1]) / (2 * M_PI);
    const double rise = t->ray[2] / hypot(t->ray[0], t->ray[1]) * sky->width / (2 * M_PI);
    return texel_at(sky, turns - floor(turns), fmax(1 - rise / sky->height, 0));
}

static void trace(tracer *t) {
    t->depth = FLT_MAX;
    try_planes(t);
    for (int i = 0; i < WORLD_SIDE * WORLD_SIDE; i++) {
        try_cell(t, (const int[]){i % WORLD_SIDE, i / WORLD_SIDE});
    }
    const double lag = cells(t->view->lag);
    const sprite_instance *sprite_instances = t->view->sprite_instances[0].owner;
    for (const sprite_instance *f = sprite_instances; f < sprite_instances + WORLD_SPRITE_INSTANCES;
         f++) {
        if (f->picture) {
            try_sprite(t, f->picture->levels, f, cells(f->x) * (1 - lag) + cells(f->x_before) * lag,
                       cells(f->y) * (1 - lag) + cells(f->y_before) * lag);
        }
    }
}

static bool agrees(const tracer *t, uint32_t color, float depth) {
    const cub_scene *scene = t->view->scene;
    if (t->depth == FLT_MAX) {
        return color == sky_color(t) && depth == FLT_MAX;
    }
    const double density = scene->fog.distance ? fmin(t->depth / cells(scene->fog.distance), 1) : 0;
    const double tolerance = scene->fog.distance ? 1.1 : 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const double light = t->glows ? 1 : (scene->ambient >> shift & 0xFF) / 255.0;
        const double want = (t->color >> shift & 0xFF) * light * (1 - density) +
                            (scene->fog.color >> shift & 0xFF) * density;
        if (fabs((color >> shift & 0xFF) - want) > tolerance) {
            return false;
        }
    }
    return fabs(depth - t->depth) < 1e-3;
}

static uint32_t count_wrong(const test_frame *got, const view *v, double fov) {
    const double pixel = 2 * tan(fov * M_PI / 360) / got->width;
    const double heading = (double)v->camera.heading / DEGREE * M_PI / 180;
    const double tilt = tan((double)v->pitch / DEGREE * M_PI / 180);
    tracer t = {v,
                {cells(v->camera.x), cells(v->camera.y), cells(v->eye_height)},
                .right = {cos(heading), sin(heading)}};
    uint32_t wrong = 0;
    for (uint32_t y = 0; y < got->height; y++) {
        for (uint32_t x = 0; x < got->width; x++) {
            const double right = (x + 0.5 - got->width / 2.0) * pixel;
            t.ray[0] = t.right[1] + right * t.right[0];
            t.ray[1] = right * t.right[1] - t.right[0];
            t.ray[2] = tilt - (y + 0.5 - got->height / 2.0) * pixel;
            trace(&t);
            wrong += !agrees(&t, test_frame_pixel(got, x, y), test_frame_depth(got, x, y));
        }
    }
    return wrong;
}

static cub_renderer_options random_options(rng *r, uint32_t most_side) {
    cub_renderer_options o = {.threads = 1, .filter = CUB_FILTER_NEAREST};
    o.width = 17 + rng_below(r, most_side);
    o.height = 17 + rng_below(r, most_side);
    o.fov = 30 + rng_below(r, 110);
    return o;
}

static void every_frame_agrees_with_a_ray_tracer(void **state) {
    (void)state;
    static const char *const elements[] = {
        "TILE * floor|",
        "TILE * floor|SKY sky.xpm|",
        "TILE * floor|FOG 200,90,10 5|",
        "TILE * floor|SKY sky.xpm|FOG 10,90,250 9.5|AMBIENT 200,120,60|",
    };
    rng r = {11};
    for (int round = 0; round < 32; round++) {
        random_world w = random_world_make(&r, elements[round % 4]);
        for (int frame = 0; frame < 4; frame++) {
            const view v = random_world_view(&w, &r);
            const cub_renderer_options o = random_options(&r, 60);
            test_frame got = test_frame_of_view(&v, o);
            assert_in_range(count_wrong(&got, &v, o.fov), 0, 2);
            test_frame_release(&got);
        }
        cub_scene_destroy(w.scene);
    }
}

// Copies of a sprite change no pixel, but they make many batches, which end among equal depths.
static void a_frame_of_many_batches_agrees_too(void **state) {
    (void)state;
    enum { COUNT = BATCH_SPRITES / 2 * WORLD_SPRITE_INSTANCES };
    static sprite_instance copies[COUNT];
    rng r = {13};
    for (int round = 0; round < 12; round++) {
        random_world w = random_world_make(&r, "TILE * floor|SKY sky.xpm|");
        view v = random_world_view(&w, &r);
        for (uint32_t i = 0; i < COUNT; i++) {
            copies[i] = w.sprite_instances[i % WORLD_SPRITE_INSTANCES];
        }
        v.sprite_instances[0] = sprite_instance_list_of(copies, COUNT);
        cub_renderer_options o = random_options(&r, 20);
        o.fov = 140;
        test_frame got = test_frame_of_view(&v, o);
        assert_in_range(count_wrong(&got, &v, o.fov), 0, 2);
        test_frame_release(&got);
        cub_scene_destroy(w.scene);
    }
}

static void kernels_and_threads_give_the_same_bytes(void **state) {
    (void)state;
    rng r = {12};
    for (int round = 0; round < 60; round++) {
        random_world w = random_world_make(
            &r,
            "TILE * floor light=255,170,80 radius=4|SKY sky.xpm|FOG 9,20,40 11|AMBIENT 50,60,90|");
        const view v = random_world_view(&w, &r);
        cub_renderer_options o = random_options(&r, 300);
        o.filter = round % 2 ? CUB_FILTER_MIPMAP : CUB_FILTER_NEAREST;
        o.fov = 1 + rng_below(&r, 179);
        o.simd = "scalar";
        test_frame want = test_frame_of_view(&v, o);
        for (size_t k = 0; (o.simd = cub_simd_name(k)) != NULL; k++) {
            o.threads = 1 + rng_below(&r, 5);
            test_frame got = test_frame_of_view(&v, o);
            assert_memory_equal(got.pixels, want.pixels, sizeof(uint32_t) * o.width * o.height);
            assert_memory_equal(got.depths, want.depths, sizeof(float) * o.width * o.height);
            test_frame_release(&got);
        }
        test_frame_release(&want);
        cub_scene_destroy(w.scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_agrees_with_a_ray_tracer),
        cmocka_unit_test(a_frame_of_many_batches_agrees_too),
        cmocka_unit_test(kernels_and_threads_give_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
