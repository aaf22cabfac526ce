// cub_renderer_draw_with: cameras, the HUD, depth, and the caller's sprites.
//
// The frame is 64 by 64 with a field of view of 90 degrees. So something one cell long at depth d
// covers 32 / d pixels, and the view axis passes between pixels 31 and 32.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "support/counting_allocator.h"
#include "support/memory_fs.h"
#include "support/random.h"
#include "support/test.h"

enum { SIDE = 64, RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

// The player is at (1.5, 2.5) and faces the east wall, which is at x = 9.
#define HALL "1111111111|1000000001|1E00000001|1000000001|1111111111"

typedef struct fixture {
    cub_scene *scene;
    cub_game *game;
    cub_renderer *renderer;
    counting_allocator counter; // of the renderer
    uint32_t pixels[SIDE][SIDE];
    float depths[SIDE][SIDE];
} fixture;

static fixture *open_scene(const char *rest) {
    fixture *f = calloc(1, sizeof *f);
    assert_non_null(f);
    memory_fs d = {0};
    memory_fs_put_xpm(&d, "blue.xpm", 1, 1, &(uint32_t){BLUE});
    f->scene = memory_fs_load(&d, rest);
    memory_fs_clear(&d);
    const cub_allocator allocator = counting_allocator_interface(&f->counter);
    const cub_renderer_options o = {
        SIDE, SIDE, 90, CUB_FILTER_NEAREST, .threads = 2, .allocator = &allocator};
    assert_int_equal(cub_game_create(f->scene, &f->game), CUB_OK);
    assert_int_equal(cub_renderer_create(&o, &f->renderer), CUB_OK);
    return f;
}

static void close_scene(fixture *f) {
    cub_renderer_destroy(f->renderer);
    cub_game_destroy(f->game);
    cub_scene_destroy(f->scene);
    free(f);
}

static cub_status try_draw(fixture *f, cub_draw_options o) {
    o.depths = f->depths[0];
    return cub_renderer_draw_with(f->renderer, f->game, &(cub_frame){.pixels = f->pixels}, &o);
}

static void draw(fixture *f, cub_draw_options o) {
    assert_int_equal(try_draw(f, o), CUB_OK);
}

static void draw_sprite(fixture *f, cub_sprite sprite) {
    draw(f, (cub_draw_options){.sprites = &sprite, .sprite_count = 1});
}

// Exactly the rows from `top` up to `bottom` of the middle column have this colour.
static void assert_rows(const fixture *f, uint32_t color, int top, int bottom) {
    for (int y = 0; y < SIDE; y++) {
        assert_int_equal(f->pixels[y][32] == color, y >= top && y < bottom);
    }
}

static cub_texture *texture_of(cub_image source) {
    cub_texture *t = NULL;
    assert_int_equal(cub_texture_create(&source, NULL, &t), CUB_OK);
    return t;
}

static cub_texture *plain_texture(uint32_t color) {
    return texture_of((cub_image){&color, .width = 1, .height = 1});
}

static void a_camera_has_a_position_a_height_and_a_pitch(void **state) {
    (void)state;
    fixture *f = open_scene(HALL);
    cub_camera camera = {.x = 7, .y = 2.5, .heading = 90}; // the wall is 16 pixels high
    draw(f, (cub_draw_options){.camera = &camera});
    assert_rows(f, EAST_COLOR, 24, 40);
    assert_float_equal(f->depths[32][32], 2, 1e-6);

    camera.z = 0.125;
    camera.eye_height = 0.125; // so a quarter of the wall is below the horizon
    draw(f, (cub_draw_options){.camera = &camera});
    assert_rows(f, EAST_COLOR, 20, 36);
    assert_float_equal(f->depths[63][32], 0.25F * 32 / 31.5F, 1e-6);

    camera.pitch = atan(0.5) * 180 / acos(-1); // the horizon drops by 16 rows
    draw(f, (cub_draw_options){.camera = &camera});
    assert_rows(f, EAST_COLOR, 36, 52);

    draw(f, (cub_draw_options){.camera = &(cub_camera){.x = 7, .y = 2, .heading = -360}});
    assert_rows(f, NORTH_COLOR, 16, 48);
    close_scene(f);
}

static void the_players_camera_gives_the_players_frame(void **state) {
    (void)state;
    fixture *f = open_scene(HALL);
    const cub_input input = {CUB_FORWARD | CUB_JUMP, 3 * CUB_UNIT, .look = -2 * CUB_UNIT};
    for (int i = 0; i < 5; i++) {
        cub_game_step(f->game, &input);
    }
    const cub_camera camera = cub_game_camera(f->game, 0.5);
    assert_float_equal(camera.heading, 90 + 4.5 * 3, 1e-6);
    assert_float_equal(camera.pitch, 4.5 * -2, 1e-6);
    assert_true(camera.eye_height > 0.5);
    uint32_t want[SIDE][SIDE];
    cub_renderer_draw(f->renderer, f->game, &(cub_frame){.pixels = want, .lag = 0.5});
    draw(f, (cub_draw_options){.camera = &camera});
    assert_memory_equal(f->pixels, want, sizeof want);
    close_scene(f);
}

static void bad_options_write_nothing(void **state) {
    (void)state;
    fixture *f = open_scene(HALL);
    const cub_camera cameras[] = {
        {0.5, .y = 2.5},        {8.9999999, .y = 2.5},
        {-0.5, .y = 2.5},       {2, .y = 50},
        {1e300, .y = 2},        {NAN, .y = 2},
        {2, 2, .z = 0.5},       {2, 2, .z = -0.5},
        {2, 2, .z = NAN},       {2, 2, .eye_height = 1e-9},
        {2, 2, .pitch = -80.1}, {2, 2, .heading = INFINITY},
    };
    for (size_t i = 0; i < COUNT_OF(cameras); i++) {
        assert_int_equal(try_draw(f, (cub_draw_options){.camera = &cameras[i]}), CUB_BAD_ARGUMENT);
    }
    cub_texture *t = plain_texture(RED);
    const cub_sprite sprites[] = {{t, .x = NAN},   {t, .y = -2e6},    {t, .z = 1001},
                                  {t, .size = -1}, {t, .size = 1001}, {t, .flags = 2}};
    for (size_t i = 0; i < COUNT_OF(sprites); i++) {
        const cub_draw_options o = {.sprites = &sprites[i], .sprite_count = 1};
        assert_int_equal(try_draw(f, o), CUB_BAD_ARGUMENT);
    }
    assert_int_equal(try_draw(f, (cub_draw_options){.sprite_count = 1}), CUB_BAD_ARGUMENT);
    assert_int_equal(try_draw(f, (cub_draw_options){.flags = 1 << 30}), CUB_BAD_ARGUMENT);
    assert_int_equal(try_draw(f, (cub_draw_options){.reserved[7] = f}), CUB_BAD_ARGUMENT);
    const cub_frame frames[] = {{.pixels = NULL},
                                {f->pixels, .stride = SIDE},
                                {f->pixels, .stride = -SIDE},
                                {f->pixels, .reserved[0] = f}};
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        assert_int_equal(cub_renderer_draw_with(f->renderer, f->game, &frames[i], NULL),
                         CUB_BAD_ARGUMENT);
    }
    static const uint32_t zeros[SIDE][SIDE];
    assert_memory_equal(f->pixels, zeros, sizeof zeros);
    assert_memory_equal(f->depths, zeros, sizeof zeros);
    cub_texture_destroy(t);
    close_scene(f);
}

static void the_cameras_door_is_open_only_on_request(void **state) {
    (void)state;
    fixture *f = open_scene("1111111|1E0D001|1111111");
    const cub_camera camera = {.x = 3.25, .y = 1.5, .heading = 90};
    draw(f, (cub_draw_options){.camera = &camera, .flags = CUB_DRAW_OPEN_CAMERA_DOOR});
    assert_float_equal(f->depths[32][32], 2.75, 1e-6);
    draw(f, (cub_draw_options){.camera = &camera});
    assert_float_equal(f->depths[32][32], 0.25, 1e-6);
    close_scene(f);
}

// An item behind the player makes the scene a game, and leaves the view of the world as it is.
static void without_the_hud_a_game_looks_like_a_plain_scene(void **state) {
    (void)state;
    fixture *plain = open_scene("1111111|10E0001|1111111");
    fixture *game = open_scene("TILE h item texture=blue.xpm health=5|1111111|1hE0001|1111111");
    draw(plain, (cub_draw_options){0});
    draw(game, (cub_draw_options){0});
    assert_memory_not_equal(game->pixels, plain->pixels, sizeof plain->pixels);
    assert_memory_equal(game->depths, plain->depths, sizeof plain->depths);
    draw(game, (cub_draw_options){.flags = CUB_DRAW_NO_HUD});
    assert_memory_equal(game->pixels, plain->pixels, sizeof plain->pixels);
    close_scene(plain);
    close_scene(game);
}

static void a_sprite_is_projected_and_cut_by_floor_ceiling_and_walls(void **state) {
    (void)state;
    fixture *f = open_scene(HALL);
    cub_texture *t = plain_texture(RED);
    draw_sprite(f, (cub_sprite){t, 3.5, 2.5, .z = 0.25, .size = 0.25});
    assert_rows(f, RED, 32, 36);
    assert_float_equal(f->depths[33][32], 2, 1e-6);
    draw_sprite(f, (cub_sprite){t, 3.5, 2.5, .z = -0.5});
    assert_rows(f, RED, 32, 40);
    draw_sprite(f, (cub_sprite){t, 3.5, 2.5, .z = 0.5});
    assert_rows(f, RED, 24, 32);
    draw_sprite(f, (cub_sprite){t, 9.5, .y = 2.5});
    assert_rows(f, RED, 0, 0);
    draw_sprite(f, (cub_sprite){NULL, .x = NAN});
    assert_rows(f, RED, 0, 0);
    cub_texture_destroy(t);
    close_scene(f);
}

static void a_texture_keeps_its_layout_and_its_alpha(void **state) {
    (void)state;
    fixture *f = open_scene(HALL);
    const uint32_t argb[] = {0xFFFF0000, 0xFF00FF00, 0x00FFFFFF, 0x33FFFFFF};
    const uint8_t rgba[] = {255, 255, 255, 0,   255, 255, 255, 0x33, 9,
                            255, 0,   0,   255, 0,   255, 0,   255};
    const cub_image images[] = {{argb, 2, 2, .format = CUB_PIXELS_ARGB},
                                {rgba + 9, 2, 2, -9, .format = CUB_PIXELS_RGBA_BYTES}};
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        cub_texture *t = texture_of(images[i]);
        draw_sprite(f, (cub_sprite){t, 3.5, .y = 2.5});
        assert_int_equal(f->pixels[24][24], RED);
        assert_int_equal(f->pixels[31][39], GREEN);
        assert_int_equal(f->pixels[39][31], FLOOR_COLOR);
        // A fifth of white, and four fifths of the floor's 16, 32 and 48.
        assert_int_equal(f->pixels[39][32], 64 << 16 | 77 << 8 | 89);
        assert_float_equal(f->depths[39][32], 0.5F * 32 / 7.5F, 1e-6);
        cub_texture_destroy(t);
    }
    close_scene(f);
}

#define DIM "FOG 200,100,0 6|AMBIENT 90,90,90|"

static void a_sprite_is_lit_and_fogged_like_the_scenes(void **state) {
    (void)state;
    fixture *want = open_scene(DIM "TILE b sprite texture=blue.xpm|1111111|1E00b01|1111111");
    fixture *f = open_scene(DIM "1111111|1E00001|1111111");
    cub_texture *t = plain_texture(BLUE);
    draw(want, (cub_draw_options){0});
    draw_sprite(f, (cub_sprite){t, 4.5, .y = 1.5});
    assert_memory_equal(f->pixels, want->pixels, sizeof f->pixels);
    assert_int_equal(f->pixels[32][32], 100 << 16 | 50 << 8 | 45); // half of it is fog
    draw_sprite(f, (cub_sprite){t, 4.5, 1.5, .flags = CUB_SPRITE_GLOWS});
    assert_int_equal(f->pixels[32][32], 100 << 16 | 50 << 8 | 128);
    cub_texture_destroy(t);
    close_scene(f);
    close_scene(want);
}

static void sprites_are_sorted_among_the_scenes(void **state) {
    (void)state;
    fixture *f = open_scene("TILE b sprite texture=blue.xpm|1111111|1E00b01|1111111");
    cub_texture *t = plain_texture(RED);
    const double x[] = {4.4, 4.5, 4.6};
    const uint32_t in_front[] = {RED, BLUE, BLUE};
    for (size_t i = 0; i < COUNT_OF(x); i++) {
        draw_sprite(f, (cub_sprite){t, x[i], .y = 1.5});
        assert_int_equal(f->pixels[32][32], in_front[i]);
    }
    cub_texture_destroy(t);
    close_scene(f);
}

// They fill several batches. All are at one of five depths, so the order in the array breaks ties.
static void many_sprites_allocate_nothing(void **state) {
    (void)state;
    enum { COUNT = 40000 };
    fixture *f = open_scene(HALL);
    cub_texture *red = plain_texture(RED);
    cub_texture *green = plain_texture(GREEN);
    cub_sprite *sprites = calloc(COUNT, sizeof *sprites);
    assert_non_null(sprites);
    for (int i = 0; i < COUNT; i++) {
        sprites[i] = (cub_sprite){i == 4 ? green : red, 7.5 - i % 5, .y = 2.5};
    }
    sprites[COUNT - 1] = (cub_sprite){green, 3.5, .y = 3.5};
    const size_t requests = f->counter.requests;
    draw(f, (cub_draw_options){.sprites = sprites, .sprite_count = COUNT});
    assert_int_equal(f->counter.requests, requests);
    assert_rows(f, GREEN, 24, 40);
    assert_int_equal(f->pixels[32][48], GREEN);
    free(sprites);
    cub_texture_destroy(red);
    cub_texture_destroy(green);
    close_scene(f);
}

static double any_of(rng *r, const double values[5]) {
    return values[rng_below(r, 5)];
}

// The sanitizers watch the arithmetic.
static void extreme_cameras_and_sprites_fill_the_frame(void **state) {
    (void)state;
    fixture *f = open_scene(DIM "SKY blue.xpm|" HALL);
    cub_texture *t =
        texture_of((cub_image){(uint32_t[]){RED, GREEN, BLUE, WHITE, 0, 1}, 2, .height = 3});
    rng r = {1};
    for (int i = 0; i < 500; i++) {
        const cub_camera camera = {
            any_of(&r, (double[]){1, 1.5, 2, 5, 8.999999}),
            any_of(&r, (double[]){1, 1.5, 2, 2.5, 3.999999}),
            .eye_height = any_of(&r, (double[]){1e-6, 0.01, 0.5, 0.99, 0.999999}),
            .heading = any_of(&r, (double[]){-1e9, 0, 45, 90, 1e9}),
            .pitch = any_of(&r, (double[]){-80, -45, 0, 1e-6, 80}),
        };
        cub_sprite sprites[20];
        for (size_t k = 0; k < COUNT_OF(sprites); k++) {
            sprites[k] = (cub_sprite){t, any_of(&r, (double[]){-1e6, -0.5, 2.06, 500, 1e6}),
                                      any_of(&r, (double[]){-1e6, -0.5, 1.94, 2.5, 1e6}),
                                      any_of(&r, (double[]){-1000, -500, 0, 0.5, 1000}),
                                      .size = any_of(&r, (double[]){1e-9, 1e-6, 1, 30, 1000})};
        }
        memset(f->pixels, 0xFF, sizeof f->pixels);
        draw(f, (cub_draw_options){&camera, .sprites = sprites, .sprite_count = COUNT_OF(sprites)});
        for (int k = 0; k < SIDE * SIDE; k++) {
            assert_true(f->pixels[k / SIDE][k % SIDE] <= WHITE &&
                        f->depths[k / SIDE][k % SIDE] > 0);
        }
    }
    cub_texture_destroy(t);
    close_scene(f);
}

static void a_texture_may_be_refused_and_leaks_nothing(void **state) {
    (void)state;
    const uint32_t pixels[8 * 2] = {0};
    const cub_image bad[] = {{NULL, 1, .height = 1},
                             {pixels, .width = 1},
                             {pixels, 16385, .height = 1},
                             {pixels, 8, 2, .stride = 8},
                             {pixels, 8, 2, .reserved[0] = pixels},
                             {pixels, 1, 1, .format = (cub_pixel_format)3}};
    cub_texture *t = NULL;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(cub_texture_create(&bad[i], NULL, &t), CUB_BAD_ARGUMENT);
    }
    counting_allocator counter = {0};
    const cub_allocator allocator = counting_allocator_interface(&counter);
    const cub_texture_options o = {.allocator = &allocator};
    const cub_image good = {pixels, 8, .height = 2};
    assert_int_equal(cub_texture_create(&good, &o, &t), CUB_OK);
    cub_texture_destroy(t);
    cub_texture_destroy(NULL);
    assert_true(counter.requests > 0 && counter.live == 0);
    for (size_t refuse = counter.requests; refuse > 0; refuse--) {
        counter = (counting_allocator){.refuse = refuse};
        assert_int_equal(cub_texture_create(&good, &o, &t), CUB_NO_MEMORY);
        assert_null(t);
        assert_int_equal(counter.live, 0);
    }
}

static void pixels_are_aligned_to_cache_lines(void **state) {
    (void)state;
    uint32_t *pixels = NULL;
    assert_int_equal(cub_pixels_create(3, 5, &pixels), CUB_OK);
    assert_int_equal((uintptr_t)pixels % 64, 0);
    pixels[3 * 5 - 1] = WHITE;
    cub_pixels_destroy(pixels);
    assert_int_equal(cub_pixels_create(0, 5, &pixels), CUB_BAD_ARGUMENT);
    assert_null(pixels);
    assert_int_equal(cub_pixels_create(3, 16385, &pixels), CUB_BAD_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_camera_has_a_position_a_height_and_a_pitch),
        cmocka_unit_test(the_players_camera_gives_the_players_frame),
        cmocka_unit_test(bad_options_write_nothing),
        cmocka_unit_test(the_cameras_door_is_open_only_on_request),
        cmocka_unit_test(without_the_hud_a_game_looks_like_a_plain_scene),
        cmocka_unit_test(a_sprite_is_projected_and_cut_by_floor_ceiling_and_walls),
        cmocka_unit_test(a_texture_keeps_its_layout_and_its_alpha),
        cmocka_unit_test(a_sprite_is_lit_and_fogged_like_the_scenes),
        cmocka_unit_test(sprites_are_sorted_among_the_scenes),
        cmocka_unit_test(many_sprites_allocate_nothing),
        cmocka_unit_test(extreme_cameras_and_sprites_fill_the_frame),
        cmocka_unit_test(a_texture_may_be_refused_and_leaks_nothing),
        cmocka_unit_test(pixels_are_aligned_to_cache_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
