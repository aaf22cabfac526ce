// Lines among floors, ceilings, doors and portals.
#include <stdlib.h>

#include "game/state.h"
#include "support/game_fixture.h"
#include "support/random_heights.h"
#include "support/test.h"
#include "world/trace_3d.h"

static vec3 at(double x, double y, double z) {
    return (vec3){fixed_from_double(x), fixed_from_double(y), fixed_from_double(z)};
}

static trace_3d_hit expect(const game_fixture *p, vec3 from, vec3 to, trace_mask stops_at,
                           hit_kind kind, vec3 point) {
    const world w = game_world(p->game);
    const trace_3d_hit hit = world_trace_3d(&w, from, to, stops_at);
    assert_int_equal(hit.kind, kind);
    assert_true(vec3_is_within(hit.point, point, CELL / 5000));
    return hit;
}

static void a_line_hits_floors_ceilings_doors_and_the_wall_above_a_door(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE w window texture=west.xpm|11111111|1E0w0D01|11111111||CEILINGS "
                   "1|........|.222222.|........");
    const vec3 eye = at(1.5, 1.5, 0.5);
    expect(&p, eye, at(3.5, 1.5, -0.5), 0, HIT_FLOOR, at(2.5, 1.5, 0));
    expect(&p, eye, at(2.5, 1.5, 3.5), 0, HIT_CEILING, at(2, 1.5, 2));
    expect(&p, eye, at(9.5, 1.5, 0.5), 0, HIT_WALL, at(7, 1.5, 0.5));
    expect(&p, eye, at(9.5, 1.5, 0.5), TRACE_DOORS, HIT_DOOR, at(5.5, 1.5, 0.5));
    expect(&p, eye, at(9.5, 1.5, 0.5), TRACE_SPRITES, HIT_SPRITE, at(3.5, 1.5, 0.5));
    expect(&p, eye, at(5.5, 1.5, 2.5), 0, HIT_WALL, at(3.5, 1.5, 1.5));
    play_end(&p);
}

static void portals_carry_a_line_until_their_limit(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE P portal link=a|1111|PE0P|1111||FLOORS 0.25|....|.1..|....");
    const vec3 eye = at(1.5, 1.5, 0.4);
    assert_int_equal(expect(&p, eye, at(5.5, 1.5, 0.4), 0, HIT_NOTHING, at(1.5, 1.5, 0.9)).portals,
                     2);
    expect(&p, eye, at(5.5, 1.5, 0.4), TRACE_PORTALS, HIT_WALL, at(3, 1.5, 0.4));
    play_end(&p);
    play_start(&p, "TILE P portal link=a|1111|PE0P|1111");
    const trace_3d_hit far = expect(&p, eye, at(1e6, 1.5, 0.4), 0, HIT_WALL, at(3, 1.5, 0.4));
    assert_int_equal(far.portals, TRACE_MAX_PORTALS);
    assert_true(llabs(far.distance - 257500000) < CELL / 1000);
    play_end(&p);
}

// A roof may be thin, so this asks about a short step and not about a point.
static bool is_blocked(const cub_scene *scene, vec3 from, vec3 to) {
    const cell c = vec2_cell(vec3_xy(to));
    const tile *t = scene_tile(scene, c.x, c.y);
    const cell_heights h = scene_heights(scene, c);
    if (!tile_is_walkable(t)) {
        return t->kind != TILE_VOID && to.z < h.top;
    }
    const bool stays = cell_equals(c, vec2_cell(vec3_xy(from)));
    return to.z < h.floor || (MAX(to.z, stays ? from.z : to.z) > h.ceiling &&
                              MIN(to.z, stays ? from.z : to.z) < h.top);
}

// Short steps miss a corner that the line only clips, so a few lines may differ.
static void it_agrees_with_short_steps_along_the_line(void **state) {
    (void)state;
    enum { WORLDS = 20, LINES = 50, SIDE = 9, STEPS = 4000 };
    rng r = {18};
    int differences = 0;
    for (int i = 0; i < WORLDS; i++) {
        cub_scene *scene = random_heights_load(&r, WITH_LAYERS | (i % 2 ? WITH_SKY : 0), SIDE);
        const vec2 spawn = {scene->spawn.x, scene->spawn.y};
        const vec3 from = vec3_at(spawn, scene_heights(scene, vec2_cell(spawn)).floor + CELL / 3);
        for (int k = 0; k < LINES; k++) {
            const vec3 to =
                at(rng_between(&r, 0, SIDE), rng_between(&r, 0, SIDE), rng_between(&r, -1, 5));
            const vec3 whole = vec3_subtract(to, from);
            vec3 reached = from;
            for (int step = 1; step <= STEPS; step++) {
                const vec3 next = vec3_add(from, vec3_scale(whole, step, STEPS));
                if (is_blocked(scene, reached, next)) {
                    break;
                }
                reached = next;
            }
            const trace_3d_hit hit = world_trace_3d(&(world){.scene = scene}, from, to, 0);
            differences += !vec3_is_within(hit.point, reached, CELL / 100);
        }
        cub_scene_destroy(scene);
    }
    assert_in_range(differences, 0, WORLDS * LINES / 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_hits_floors_ceilings_doors_and_the_wall_above_a_door),
        cmocka_unit_test(portals_carry_a_line_until_their_limit),
        cmocka_unit_test(it_agrees_with_short_steps_along_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
