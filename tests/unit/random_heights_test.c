// Other tests rely on these scenes being valid, and on their having what was asked for.
#include "support/random_heights.h"

#include "scene/scene.h"
#include "support/test.h"

static void every_scene_loads_and_has_its_mechanisms(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 54; seed++) {
        rng r = {seed};
        const uint32_t features = seed % 8 ? rng_below(&r, WITH_EVERYTHING) : WITH_EVERYTHING;
        const uint32_t sides = RANDOM_HEIGHTS_MAX_SIDE - RANDOM_HEIGHTS_MIN_SIDE + 1;
        cub_scene *scene =
            random_heights_load(&r, features, RANDOM_HEIGHTS_MIN_SIDE + (int)(seed % sides));
        const mechanisms *m = &scene->mechanisms;
        assert_int_equal(m->portal_cells.count, features & WITH_PORTALS ? 4 : 0);
        assert_int_equal(m->teleporters.count, features & WITH_TELEPORTERS ? 2 : 0);
        assert_int_equal(m->switches.count, features & WITH_CHANNELS ? 1 : 0);
        assert_true(scene->heights || !(features & WITH_LAYERS));
        cub_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_scene_loads_and_has_its_mechanisms)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
