// What is far off and at rest is not visited, and the game goes on as if it had been.
#include <stdio.h>

#include "base/macros.h"
#include "game/enemies/ai.h"
#include "game/enemies/enemy_lists.h"
#include "game/hash_v1.h"
#include "game/step.h"
#include "support/game_fixture.h"
#include "support/random.h"
#include "support/test.h"
#include "support/test_frame.h"

enum { SIDE = 100 };

// The player is in the middle. A wall may part the nine cells there from the rest.
static void start(game_fixture *p, const char *tiles, const char *alphabet, bool is_walled_in) {
    static char text[1024 + SIDE * (SIDE + 1)];
    char *next = text + sprintf(text, "%s|", tiles);
    rng r = {7};
    for (int y = 0; y < SIDE; y++, *next++ = '|') {
        for (int x = 0; x < SIDE; x++) {
            const int ring = MAX(MAX(x - SIDE / 2, SIDE / 2 - x), MAX(y - SIDE / 2, SIDE / 2 - y));
            const bool is_wall =
                x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 || (is_walled_in && ring == 2);
            const char any = alphabet[rng_below(&r, (uint32_t)strlen(alphabet))];
            *next++ = (char)(is_wall ? '1' : ring == 0 ? 'N' : any);
        }
    }
    *next = '\0';
    play_start(p, text);
}

static bool is_in(cell_box box, cell c) {
    return c.x >= box.first.x && c.x <= box.last.x && c.y >= box.first.y && c.y <= box.last.y;
}

static void a_search_gives_the_awake_and_the_near_in_order(void **state) {
    (void)state;
    game_fixture p = {0};
    start(&p, "TILE g enemy texture=north.xpm", "000g", false);
    rng r = {1};
    for (int round = 0; round < 300; round++) {
        enemy *e = &p.game->enemies[rng_below(&r, p.scene->enemies.count)];
        if (e->ai_state != DEAD) {
            enemies_wound(p.game, e, round % 2 ? 1 : 99);
        }
        const cell c = {(int32_t)rng_below(&r, SIDE), (int32_t)rng_below(&r, SIDE)};
        const cell_box box = cell_box_widen((cell_box){c, c}, round % 20);
        enemy_search search = enemy_search_begin(p.game, box);
        uint32_t found;
        for (uint32_t i = 0; i < p.scene->enemies.count; i++) {
            e = &p.game->enemies[i];
            if (e->ai_state == ASLEEP ? is_in(box, vec2_cell(e->at)) : e->ai_state != DEAD) {
                assert_true(enemy_search_next(&search, &found));
                assert_int_equal(found, i);
            }
        }
        assert_false(enemy_search_next(&search, &found));
    }
    play_end(&p);
}

typedef struct counted_list {
    sprite_instance_list list;
    uint32_t *calls;
} counted_list;

static sprite_instance count_and_get(const void *owner, uint32_t index) {
    const counted_list *c = owner;
    ++*c->calls;
    return c->list.get(c->list.owner, index);
}

static void a_frame_asks_only_for_the_sprite_instances_nearby(void **state) {
    (void)state;
    game_fixture p = {0};
    start(&p, "TILE g enemy texture=north.xpm sight=0 drops=i|TILE i item texture=south.xpm", "gi",
          true);
    for (uint32_t i = 0; i < p.game->scene->enemies.count; i += 2) {
        enemies_wound(p.game, &p.game->enemies[i], 99);
    }
    view v = game_view(p.game, 0);
    counted_list counted[SPRITE_INSTANCE_LISTS];
    uint32_t calls = 0;
    uint32_t listed = 0;
    for (size_t i = 0; i < SPRITE_INSTANCE_LISTS; i++) {
        counted[i] = (counted_list){v.sprite_instances[i], &calls};
        v.sprite_instances[i].get = count_and_get;
        v.sprite_instances[i].owner = &counted[i];
        listed += v.sprite_instances[i].places.count;
    }
    test_frame s = test_frame_of_view(&v, (cub_renderer_options){.width = 64, .height = 48});
    assert_true(listed > SIDE * SIDE);
    assert_in_range(calls, 1, 200);
    test_frame_release(&s);
    play_end(&p);
}

// The hashes are those of version 0.1.0, which visited every enemy and item in every tick.
static void a_crowded_game_plays_as_it_always_has(void **state) {
    (void)state;
    static const uint64_t hashes[] = {0x116AEF1B8F05F51B, 0x698BDD0CD974B405, 0xEF3461F3633C5EC4,
                                      0x85F762D748B1AC49};
    game_fixture p = {0};
    start(&p,
          "TILE g enemy texture=north.xpm sight=3.5 hearing=6 speed=4 damage=0 drops=k|"
          "TILE h enemy texture=north.xpm sight=0 hearing=0 size=3 health=9 drops=i|"
          "TILE i item texture=south.xpm key=one ammo=50|TILE k item texture=south.xpm key=two|"
          "TILE w item held weapon=fan ammo=999 pellets=8 spread=60|TILE D door wait=0.2",
          "00000000000000gghi1D", false);
    for (size_t i = 0; i < COUNT_OF(hashes); i++) {
        play_hold(&p, 20, CUB_TURN_LEFT);
        play_hold(&p, 300, CUB_FORWARD | CUB_RUN | CUB_USE | (i % 2 ? 0 : CUB_FIRE));
        assert_int_equal(hash_v1_game(p.game), hashes[i]);
    }
    assert_true(cub_game_progress(p.game).tally.enemies_killed > 10);
    play_end(&p);
}

static void every_pellet_of_the_fastest_weapon_has_its_impact(void **state) {
    (void)state;
    game_fixture p = {0};
    start(&p,
          "TILE X exit|TILE w item held weapon=fan cost=0 pellets=32 reload=0.01 impact=west.xpm",
          "0X", true);
    play_hold(&p, 200, CUB_FIRE);
    assert_int_equal(p.game->state->impact_count, 32 * 15);
    play_hold(&p, 15, 0);
    assert_int_equal(p.game->state->impact_count, 0);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_gives_the_awake_and_the_near_in_order),
        cmocka_unit_test(a_frame_asks_only_for_the_sprite_instances_nearby),
        cmocka_unit_test(a_crowded_game_plays_as_it_always_has),
        cmocka_unit_test(every_pellet_of_the_fastest_weapon_has_its_impact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
