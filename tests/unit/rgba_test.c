// Frames that are drawn straight in a canvas's byte order.
#include "internal/rgba.h"

#include "internal/count_of.h"
#include "support/memory_fs.h"
#include "support/test.h"

enum { WIDTH = 101, HEIGHT = 77, PIXELS = WIDTH * HEIGHT };

typedef struct frames {
    bool is_drawn;
    uint32_t usual[PIXELS];
    uint8_t rgba[PIXELS][4];
} frames;

static void draw_both(frames *f, const char *rest, const char *simd) {
    memory_fs d = {0};
    cub_scene *scene = memory_fs_load(&d, rest);
    memory_fs_clear(&d);
    cub_game *game;
    cub_renderer *renderer;
    const cub_renderer_options options = {.width = WIDTH, .height = HEIGHT, .simd = simd};
    assert_int_equal(cub_game_create(scene, &game), CUB_OK);
    assert_int_equal(cub_renderer_create(&options, &renderer), CUB_OK);
    *f = (frames){0};
    cub_renderer_draw(renderer, game, &(cub_frame){.pixels = f->usual});
    f->is_drawn = cub_renderer_draw_rgba(renderer, game, &(cub_frame){.pixels = f->rgba});
    cub_renderer_destroy(renderer);
    cub_game_destroy(game);
    cub_scene_destroy(scene);
}

static void a_plain_frame_has_the_usual_colours(void **state) {
    (void)state;
    static frames f;
    for (size_t k = 0; cub_simd_name(k); k++) {
        draw_both(&f, "11111111|1E000001|10000001|11111111", cub_simd_name(k));
        assert_true(f.is_drawn);
        for (size_t i = 0; i < PIXELS; i++) {
            const uint8_t *got = f.rgba[i];
            assert_int_equal(got[0] << 16 | got[1] << 8 | got[2], f.usual[i]);
            assert_int_equal(got[3], 255);
        }
    }
}

static void any_other_is_left_alone(void **state) {
    (void)state;
    static const char *const others[] = {
        "11111|1ED01|11111",
        "TILE s sprite texture=north.xpm|11111|1E0s1|11111",
        "TILE x exit|11111|1E0x1|11111",
        "FOG 0,0,0 9|11111|1E001|11111",
    };
    static frames f;
    static const uint8_t blank[sizeof f.rgba];
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        draw_both(&f, others[i], NULL);
        assert_false(f.is_drawn);
        assert_memory_equal(f.rgba, blank, sizeof blank);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_frame_has_the_usual_colours),
        cmocka_unit_test(any_other_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
