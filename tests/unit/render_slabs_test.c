// The renderer of heights on more than its buffers hold, and on maps that are large enough to skip.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "render/heights/blend_list.h"
#include "render/heights/patch_light.h"
#include "support/memory_fs.h"
#include "support/random.h"
#include "support/random_world.h"
#include "support/test.h"
#include "support/test_frame.h"
#include "sys/default_allocator.h"

enum { TEXELS = 16, MAX_TEXT = 1 << 16, BAR_COLOR = 0xFF00FF };

// A layer that changes no height, but makes the scene one with heights.
#define LEVEL_FLOORS "|FLOORS 1|0|"

static door_opening shut_doors[MAX_TEXT];

// Door g and sprite s show only a short bar, near one corner. Sprite t is full of it.
static cub_scene *load(const char *elements, const char *map, const char *layers) {
    static char all[3 * MAX_TEXT];
    uint32_t texels[TEXELS * TEXELS];
    for (uint32_t i = 0; i < COUNT_OF(texels); i++) {
        texels[i] = i % TEXELS == 2 && i / TEXELS < 3 ? 0x00FF00 + i : 0xFF000000;
    }
    memory_fs d = {0};
    memory_fs_put_xpm(&d, "bar.xpm", TEXELS, TEXELS, texels);
    memory_fs_put_xpm(&d, "full.xpm", 1, 1, &(uint32_t){BAR_COLOR});
    snprintf(all, sizeof all,
             "TILE g door texture=bar.xpm|TILE s sprite texture=bar.xpm|"
             "TILE t sprite texture=full.xpm|%s%s%s",
             elements, map, layers);
    cub_scene *scene = memory_fs_load(&d, all);
    memory_fs_clear(&d);
    return scene;
}

// A room of one character, with the player at (1, height / 2).
static char *room(char *map, int width, int height, char inside) {
    for (int y = 0; y < height; y++) {
        char *row = map + (ptrdiff_t)y * (width + 1);
        memset(row, y == 0 || y == height - 1 ? '1' : inside, (size_t)width);
        row[0] = row[width - 1] = '1';
        row[width] = '|';
    }
    map[(ptrdiff_t)height * (width + 1)] = '\0';
    map[height / 2 * (width + 1) + 1] = 'E';
    return map;
}

static view view_from_spawn(const cub_scene *scene) {
    return (view){scene, scene->spawn, .eye_height = CELL / 2, .doors = shut_doors};
}

// The flat renderer shares none of the buffers, so it says what the frame must be.
static void assert_like_flat(const char *map, sprite_instance_list sprites,
                             cub_renderer_options o) {
    test_frame frames[2];
    for (int i = 0; i < 2; i++) {
        cub_scene *scene = load("", map, i ? LEVEL_FLOORS : "");
        assert_int_equal(scene->heights != NULL, i);
        view v = view_from_spawn(scene);
        v.camera.y += 1234;
        v.sprite_instances[0] = sprites;
        frames[i] = test_frame_of_view(&v, o);
        cub_scene_destroy(scene);
    }
    uint32_t different = 0;
    for (uint32_t i = 0; i < o.width * o.height; i++) {
        const float depth = frames[0].depths[i];
        different += frames[0].pixels[i] != frames[1].pixels[i] ||
                     frames[1].depths[i] < depth * 0.999F || frames[1].depths[i] > depth * 1.001F;
    }
    assert_in_range(different, 0, o.width * o.height / 1000);
    test_frame_release(&frames[0]);
    test_frame_release(&frames[1]);
}

static void a_column_may_have_more_panels_than_the_list_holds(void **state) {
    (void)state;
    static char map[MAX_TEXT];
    enum { LENGTH = BLEND_ITEMS + 300 };
    room(map, LENGTH, 3, 'g');
    map[2 * LENGTH - 2] = 't';
    assert_like_flat(map, (sprite_instance_list){0},
                     (cub_renderer_options){131, 41, .fov = 1, .filter = CUB_FILTER_NEAREST});
}

static void a_slab_may_have_many_batches_of_sprites_among_panels(void **state) {
    (void)state;
    static char map[MAX_TEXT];
    static sprite_instance sprites[12000];
    room(map, 24, 9, '0');
    for (int y = 1; y < 8; y++) {
        map[y * 25 + 6] = map[y * 25 + 12] = map[y * 25 + 18] = 'g';
    }
    cub_scene *art = load("", map, "");
    rng r = {3};
    for (size_t i = 0; i < COUNT_OF(sprites); i++) {
        sprite_instance *s = &sprites[i];
        *s = (sprite_instance){art->tiles[i % 8 ? 's' : 't'].picture.frames[0], .size = CELL / 8};
        s->lift = (int32_t)rng_below(&r, CELL * 7 / 8);
        s->x = s->x_before = (fixed)4 * CELL + rng_below(&r, 19 * CELL);
        s->y = s->y_before = CELL + rng_below(&r, 7 * CELL);
    }
    assert_like_flat(map, sprite_instance_list_of(sprites, COUNT_OF(sprites)),
                     (cub_renderer_options){250, 120, .fov = 60, .filter = CUB_FILTER_NEAREST});
    cub_scene_destroy(art);
}

// A few blocks of other heights, far apart.
static void add_layer(char *layers, const char *heading, int side, uint64_t seed, int lowest) {
    rng r = {seed};
    char *cells = layers + strlen(layers);
    cells += sprintf(cells, "|%s|", heading);
    room(cells, side, side, '.');
    for (char *c = cells; *c; c++) {
        *c = *c == '|' ? '|' : '.';
    }
    for (int block = 0; block < 6; block++) {
        const uint32_t x = 2 + rng_below(&r, (uint32_t)side - 34);
        const uint32_t y = 2 + rng_below(&r, (uint32_t)side - 34);
        const uint32_t size = 1 + rng_below(&r, 30);
        const int digit = '0' + lowest + (int)rng_below(&r, 4);
        for (uint32_t row = y; row < y + size; row++) {
            memset(cells + row * (size_t)(side + 1) + x, digit, size);
        }
    }
}

static void skipping_level_cells_changes_no_pixel(void **state) {
    (void)state;
    enum { SIDE = 120, BLOCKS = SIDE / BLOCK_SIDE + 2 };
    static char map[MAX_TEXT];
    static uint8_t no_blocks[BLOCKS * BLOCKS];
    for (uint64_t seed = 0; seed < 12; seed++) {
        char layers[MAX_TEXT] = "";
        add_layer(layers, "FLOORS 0.2", SIDE, seed, 1);
        add_layer(layers, "CEILINGS 0.5", SIDE, seed + 100, 3);
        cub_scene *scene =
            load(seed % 2 ? "SKY full.xpm|" : "", room(map, SIDE, SIDE, '0'), layers);
        cub_scene unskipped = *scene;
        unskipped.distance_field.blocks = no_blocks + BLOCKS + 1;
        rng r = {seed};
        for (int n = 0; n < 10; n++) {
            view v = view_from_spawn(scene);
            v.camera.x = CELL + rng_below(&r, (SIDE - 2) * CELL);
            v.camera.y = CELL + rng_below(&r, (SIDE - 2) * CELL);
            v.camera.heading = rng_below(&r, FULL_TURN);
            v.eye_height = scene_heights(scene, view_camera_cell(&v)).floor + CELL / 2;
            const cub_renderer_options o = {90, 90, .fov = 20, .threads = 1};
            test_frame got = test_frame_of_view(&v, o);
            v.scene = &unskipped;
            test_frame want = test_frame_of_view(&v, o);
            assert_memory_equal(got.pixels, want.pixels, sizeof(uint32_t) * o.width * o.height);
            assert_memory_equal(got.depths, want.depths, sizeof(float) * o.width * o.height);
            test_frame_release(&got);
            test_frame_release(&want);
        }
        cub_scene_destroy(scene);
    }
}

// The eye is half a cell from one mirror, and the other is two cells from that.
static void facing_mirrors_end_in_the_colour_of_the_fog(void **state) {
    (void)state;
    cub_scene *scene = load("FOG 1,2,3 500|TILE m wall mirror|", "1111|m0Em|1111|", "");
    const view v = view_from_spawn(scene);
    test_frame s = test_frame_of_view(&v, (cub_renderer_options){33, 33, .fov = 30});
    assert_int_equal(test_frame_pixel(&s, 16, 16), 0x010203);
    assert_float_equal(test_frame_depth(&s, 16, 16), 0.5F + 2 * MAX_HOPS, 1e-3);
    test_frame_release(&s);
    cub_scene_destroy(scene);
}

// The reference is the light of each row, from its exact slope.
static void one_light_for_a_patch_is_right_to_within_rounding(void **state) {
    (void)state;
    enum { ROWS = 500, START = LIGHT_ONE / 2, HALF_A_LEVEL = LIGHT_ONE / 512 };
    for (int32_t slope = -(2 << SLOPE_SHIFT); slope < 2 << SLOPE_SHIFT; slope += 999) {
        strip_group g;
        strips_repeat(&g, NULL, (strip_rows){7, ROWS, .shift = STRIP_MAX_SHIFT},
                      shade_of((light_rgb){{START, START, START}}, 0), 1);
        strip_slopes slopes = {0};
        slopes.of[2][5] = slope;
        patch_light light;
        const bool is_gentle = patch_light_begin(&light, &g, &slopes);
        assert_true(is_gentle || abs(slope) > 1 << SLOPE_SHIFT);
        for (int32_t y = g.top[5]; is_gentle && y < ROWS; y++) {
            const int32_t top = y / BAND_ROWS * BAND_ROWS;
            patch_light_apply(&light, &g, (row_range){top, top + BAND_ROWS});
            const int32_t want = START + slope * (y - g.top[5]) / (1 << SLOPE_SHIFT);
            assert_in_range(g.red_blue[5] >> 16, want - HALF_A_LEVEL - 6, want + HALF_A_LEVEL + 6);
            assert_int_equal(g.red_blue[5] & 0xFFFF, START);
        }
    }
}

static void cropping_a_panel_keeps_all_that_its_mipmap_shows(void **state) {
    (void)state;
    rng r = {9};
    const camera c = {.projection.filter = CUB_FILTER_MIPMAP};
    for (int round = 0; round < 300; round++) {
        arena memory = sys_arena(NULL);
        image bar;
        assert_true(image_create(&bar, &memory, 1, 1 + rng_below(&r, 200)));
        const uint32_t shown = rng_below(&r, bar.height);
        for (uint32_t y = 0; y < bar.height; y++) {
            bar.texels[y] = y == shown ? BAR_COLOR : TEXEL_TRANSPARENT;
        }
        const vertical_face f = {texture_create(&memory, &bar),
                                 .scale = {rng_between(&r, 1, 300), 0}, .high = CELL};
        const height_limits got = vertical_face_extent(&f, &c, (column_range){0, 1});
        const image *mip = texture_level(f.texture, f.scale.first);
        assert_in_range(got.highest - got.lowest, 0, 5 * CELL / mip->height + 1);
        for (uint32_t y = 0; y < mip->height; y++) {
            assert_true(mip->texels[y] == TEXEL_TRANSPARENT ||
                        (got.highest >= (int32_t)(CELL - y * CELL / mip->height) &&
                         got.lowest <= (int32_t)(CELL - (y + 1) * CELL / mip->height)));
        }
        arena_release(&memory);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_column_may_have_more_panels_than_the_list_holds),
        cmocka_unit_test(a_slab_may_have_many_batches_of_sprites_among_panels),
        cmocka_unit_test(skipping_level_cells_changes_no_pixel),
        cmocka_unit_test(facing_mirrors_end_in_the_colour_of_the_fog),
        cmocka_unit_test(one_light_for_a_patch_is_right_to_within_rounding),
        cmocka_unit_test(cropping_a_panel_keeps_all_that_its_mipmap_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
