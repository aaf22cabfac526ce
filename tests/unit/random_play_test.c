// Random input in random worlds with heights and mechanisms. No body is ever inside anything, and a
// game that is saved and restored plays on the same.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/fields.h"
#include "game/state_memory.h"
#include "game/step.h"
#include "game/validate.h"
#include "support/game_fixture.h"
#include "support/random_heights.h"
#include "support/test.h"

enum { TICKS = 1500, TICKS_BETWEEN_SAVES = 300 };

// This works from the scene alone, and in floating point, so that it shares nothing with collision.
static bool is_inside_something(const cub_game *game, collider body) {
    const world w = game_world(game);
    const cell own = vec2_cell(body.at);
    for (int32_t i = 0; i < 9; i++) {
        cell c = {own.x + i % 3 - 1, own.y + i / 3 - 1};
        const double x = fmax(fabs(fixed_to_cells(body.at.x) - c.x - 0.5) - 0.5, 0);
        const double y = fmax(fabs(fixed_to_cells(body.at.y) - c.y - 0.5) - 0.5, 0);
        if (hypot(x, y) > 0.1999) {
            continue;
        }
        fixed feet = body.feet;
        const portal *p = mechanisms_portal_at(&game->scene->mechanisms, c);
        if (p && cell_equals(cell_beside(c, p->open), own)) {
            const portal *other = &game->scene->mechanisms.portals[p->other];
            c = cell_beside(other->at, other->open);
            feet -= world_floor(&w, own);
            if (feet + body.height > OPENING_HEIGHT) {
                return true;
            }
            feet += world_floor(&w, c);
        }
        const tile *t = scene_tile(game->scene, c.x, c.y);
        if (tile_is_obstacle(t) || (t->kind == TILE_DOOR && !world_door_lets_pass(&w, c)) ||
            feet < world_floor(&w, c) || feet + body.height > world_ceiling(&w, c)) {
            return true;
        }
    }
    return false;
}

static bool is_camera_in_the_open(const cub_game *game, fixed lag) {
    const world w = game_world(game);
    const view v = game_view(game, lag);
    const cell c = view_camera_cell(&v);
    return tile_is_walkable(scene_tile(game->scene, c.x, c.y)) &&
           v.eye_height > world_floor_with_lag(&w, c, lag) && v.eye_height < world_ceiling(&w, c);
}

// NULL if all is well. An author may start an enemy where it has no room, and there it stays.
static const char *find_fault(const cub_game *game, fixed lag) {
    if (is_inside_something(game, player_collider(&game->state->player))) {
        return "the player is inside something";
    }
    for (uint32_t i = 0; i < game->state->awake_count; i++) {
        const cell_heights start =
            scene_heights(game->scene, game->scene->enemies.cells[game->awake[i]]);
        if (start.ceiling - start.floor >= STANDING_HEIGHT &&
            is_inside_something(game, enemy_collider(&game->enemies[game->awake[i]]))) {
            return "an enemy is inside something";
        }
    }
    return is_camera_in_the_open(game, lag) ? NULL : "the camera is inside something";
}

// Mostly forwards, so that it gets somewhere.
static cub_input random_input(rng *r) {
    static const uint32_t others[] = {CUB_BACK, CUB_LEFT,   CUB_RIGHT, CUB_RUN, CUB_RUN,
                                      CUB_JUMP, CUB_CROUCH, CUB_USE,   CUB_USE, CUB_FIRE};
    cub_input input = {.buttons = rng_below(r, 8) ? CUB_FORWARD : 0,
                       .turn = ((int32_t)rng_below(r, 9) - 4) * DEGREE};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        input.buttons |= rng_below(r, 6) ? 0 : others[i];
    }
    return input;
}

// Random input seldom gets far, so the player is also put down at random.
static void drop_player(rng *r, cub_game *game) {
    const grid *map = &game->scene->grid;
    const cub_pose p = {rng_below(r, (uint32_t)map->width * 100) / 100.0,
                        rng_below(r, (uint32_t)map->height * 100) / 100.0, rng_below(r, 8) * 45.0};
    const world w = game_world(game);
    const height_range room = world_range(&w, (cell){(int32_t)p.x, (int32_t)p.y});
    if (game->state->phase == CUB_PHASE_PLAYING && room.ceiling - room.floor >= CROUCHING_HEIGHT) {
        cub_game_place(game, p);
    }
}

// Gives one field of a record that is in use another value in its range, as an edited save could.
static void change_a_field(rng *r, cub_game *game) {
    const part p = rng_below(r, PART_COUNT);
    const uint32_t length = game->layout.lengths[p];
    const uint32_t index =
        length ? record_next_used(game, p, rng_below(r, 2) * rng_below(r, length)) : 0;
    if (index < length) {
        const field *f =
            &record_types[p].fields[rng_below(r, (uint32_t)record_types[p].field_count)];
        const int64_t values[] = {f->least, f->most, rng_below(r, 12), rng_below(r, 12 * CELL)};
        const int64_t value = values[rng_below(r, COUNT_OF(values))];
        field_set(f, record_at(game, p, index), 0, CLAMP(value, f->least, f->most));
    }
}

// A changed state is refused, or else it plays on and its camera stays in a cell with a floor.
static void play_changed_copy(rng *r, const cub_game *game) {
    cub_game *copy = game_clone(game);
    arena scratch = {.allocator = copy->memory.allocator};
    change_a_field(r, copy);
    change_a_field(r, copy);
    const bool is_accepted = validate_game(copy, &scratch) == NULL;
    const cub_input input = random_input(r);
    for (int tick = 0; is_accepted && tick < 10; tick++) {
        const view v = game_view(copy, CELL / 2);
        const cell c = view_camera_cell(&v);
        assert_true(tile_is_walkable(scene_tile(copy->scene, c.x, c.y)));
        cub_game_step(copy, &input);
        cub_game_explore(copy);
    }
    arena_release(&scratch);
    game_free(copy);
}

// To the line that begins with `start`, if the scene has one.
static void add_properties(random_heights *scene, const char *start, const char *properties) {
    const random_heights old = *scene;
    const char *found = strstr(old.text, start);
    if (found) {
        const int head = (int)(found - old.text) + (int)strlen(start);
        const int length = snprintf(scene->text, sizeof scene->text, "%.*s%s%s", head, old.text,
                                    properties, old.text + head);
        assert_in_range(length, 0, sizeof scene->text - 1);
    }
}

static void play_world(uint32_t seed, uint32_t events[]) {
    rng r = {seed};
    memory_fs d = {0};
    const uint32_t features =
        (seed % 2 ? WITH_EVERYTHING : rng_below(&r, WITH_EVERYTHING) | WITH_LAYERS) &
        ~(uint32_t)(WITH_EXIT | WITH_LAMPS);
    random_heights_put_images(&d, &r);
    random_heights scene =
        random_heights_text(&r, features, RANDOM_HEIGHTS_MIN_SIDE + (int)rng_below(&r, 6));
    add_properties(&scene, "TILE g enemy ", "push=2 boss=Guard range=3 ");
    add_properties(&scene, "TILE h enemy ", "push=4 phantom missile=bars.xpm ");
    add_properties(&scene, "TILE w window ", "says=Glass ");
    memory_fs_put_scene(&d, scene.text);
    cub_campaign *campaign = memory_fs_load_campaign(&d);
    cub_game *game;
    cub_game *restored = NULL;
    assert_int_equal(cub_campaign_start(campaign, &game), CUB_OK);
    assert_int_equal(cub_game_set_difficulty(game, (cub_difficulty)(seed % 3)), CUB_OK);
    cub_input input = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % TICKS_BETWEEN_SAVES == 0) {
            drop_player(&r, game);
            cub_game_destroy(restored);
            restored = NULL;
        }
        input = rng_below(&r, 15) ? input : random_input(&r);
        cub_game_step(game, &input);
        cub_game_explore(game);
        const char *fault = find_fault(game, rng_below(&r, CELL + 1));
        if (fault) {
            fail_msg("seed %u, tick %d: %s", seed, tick, fault);
        }
        bool is_notable = rng_below(&r, 100) == 0;
        for (const event *e = game->events; e < game->events + game->event_count; e++) {
            events[e->kind]++;
            is_notable |= e->kind >= CUB_EVENT_PULSE || e->kind == CUB_EVENT_PLAYER_HIT;
        }
        if (tick % 100 == 0) {
            play_changed_copy(&r, game);
        }
        if (restored) {
            cub_game_step(restored, &input);
            cub_game_explore(restored);
            assert_true(memcmp(restored->state, game->state, game->layout.size) == 0);
        } else if (is_notable) {
            restored = play_save_and_restore(&d, campaign, game);
        }
    }
    cub_game_destroy(restored);
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    memory_fs_clear(&d);
}

static void no_body_is_ever_inside_anything_and_saves_play_on_the_same(void **state) {
    (void)state;
    uint32_t events[CUB_EVENT_WORDS + 1] = {0};
    for (uint32_t seed = 1; seed <= (getenv("CUB3D_FULL") ? 1000 : 30); seed++) {
        play_world(seed, events);
    }
    for (cub_event_kind kind = CUB_EVENT_PULSE; kind <= CUB_EVENT_LIFT; kind++) {
        assert_true(events[kind] >= 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_body_is_ever_inside_anything_and_saves_play_on_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
