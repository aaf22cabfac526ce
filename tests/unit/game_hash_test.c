// The list of fields is complete, and the hashes cover what decides play and nothing else.
#include <stdio.h>

#include "base/macros.h"
#include "game/fields.h"
#include "support/game_fixture.h"
#include "support/test.h"

#define MAP "|1111111|1EDgiX1|1111111"

static void the_fields_cover_every_byte_of_each_record_once(void **state) {
    (void)state;
    for (const record_type *type = record_types; type < record_types + PART_COUNT; type++) {
        uint8_t covered[sizeof(game_state)] = {0};
        for (const field *f = type->fields; f < type->fields + type->field_count; f++) {
            assert_true(f->offset + (size_t)f->size * f->count <= type->size);
            for (size_t byte = 0; byte < (size_t)f->size * f->count; byte++) {
                covered[f->offset + byte]++;
            }
        }
        for (size_t byte = 0; byte < type->size; byte++) {
            if (covered[byte] != 1) {
                fail_msg("byte %zu of '%s' is in %d fields", byte, type->name, covered[byte]);
            }
        }
    }
}

static void every_byte_but_the_journal_changes_the_hash(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p,
               "TILE g enemy texture=west.xpm|TILE i item texture=west.xpm ammo=1|TILE X exit" MAP);
    play_hold(&p, 70, CUB_USE | CUB_FIRE);
    const uint64_t hash = cub_game_hash(p.game);
    for (part each = 0; each < PART_COUNT; each++) {
        uint8_t *bytes = record_at(p.game, each, 0);
        for (size_t i = 0; i < p.game->layout.lengths[each] * record_types[each].size; i++) {
            bytes[i] ^= 1;
            assert_int_equal(cub_game_hash(p.game) != hash, each < HASHED_PARTS);
            bytes[i] ^= 1;
        }
    }
    assert_int_equal(cub_game_hash(p.game), hash);
    play_end(&p);
}

// Properties are added to the line of the tile whose character comes first.
static void start_with(game_fixture *p, const char *change) {
    static const char *const tiles[] = {"D door",
                                        "g enemy texture=west.xpm",
                                        "i item texture=west.xpm",
                                        "X exit",
                                        "w item held weapon=gun",
                                        "k item texture=west.xpm",
                                        "s sprite texture=west.xpm"};
    char text[1024];
    int length = 0;
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        length += sprintf(text + length, "TILE %s%s|", tiles[i],
                          tiles[i][0] == change[0] ? change + 1 : "");
    }
    sprintf(text + length, "TILE r item texture=west.xpm key=red|1111111|1EDgiX1|1rs0001|1111111");
    *p = (game_fixture){0};
    memory_fs_put_lines(&p->memory_fs, "next.cub", MEMORY_FS_HEADER "TILE X exit|1111|1EX1|1111");
    play_start(p, text);
}

static void each_property_that_decides_play_changes_the_hash_of_the_scene(void **state) {
    (void)state;
    static const char *const changes[] = {"-",
                                          "D opens=split",
                                          "D opens=rise",
                                          "D wait=9",
                                          "D secret",
                                          "D key=red",
                                          "s solid",
                                          "g health=7",
                                          "g score=7",
                                          "g speed=7",
                                          "g sight=7",
                                          "g hearing=7",
                                          "g windup=7",
                                          "g flinch=7",
                                          "g damage=7",
                                          "g push=2",
                                          "g range=7",
                                          "g reload=7",
                                          "g size=2",
                                          "g drops=k",
                                          "g missile=west.xpm",
                                          "g missile=west.xpm missile-speed=7",
                                          "i health=7",
                                          "i armour=7",
                                          "i ammo=7",
                                          "i score=7",
                                          "i key=blue",
                                          "i weapon=bow",
                                          "i held",
                                          "w damage=1",
                                          "w damage=100",
                                          "w range=7",
                                          "w reload=7",
                                          "w pellets=7",
                                          "w spread=7",
                                          "w cost=7",
                                          "w ammo=7",
                                          "k weapon=bow",
                                          "X next=next.cub",
                                          "X leave-keys next=next.cub"};
    uint64_t hashes[COUNT_OF(changes)];
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        game_fixture p;
        start_with(&p, changes[i]);
        hashes[i] = cub_scene_hash(p.scene);
        play_end(&p);
        for (size_t j = 0; j < i; j++) {
            if (hashes[i] == hashes[j]) {
                fail_msg("'%s' and '%s' have one hash", changes[i], changes[j]);
            }
        }
    }
}

static void looks_change_neither_hash(void **state) {
    (void)state;
    static const char *const changes[] = {"w cost=0", "w cost=0 impact=east.xpm",
                                          "w cost=0 view=east.xpm", "w cost=0 glow"};
    static const char *const other_tiles[] = {"-",
                                              "g death=east.xpm pain=east.xpm lift=1",
                                              "D texture=east.xpm jamb=east.xpm",
                                              "i size=2",
                                              "g boss=Warden phantom",
                                              "s light=255,0,0",
                                              "X texture=east.xpm"};
    const char *const *const groups[] = {changes, other_tiles};
    const size_t counts[] = {COUNT_OF(changes), COUNT_OF(other_tiles)};
    for (size_t g = 0; g < COUNT_OF(groups); g++) {
        uint64_t first[2];
        for (size_t i = 0; i < counts[g]; i++) {
            game_fixture p;
            start_with(&p, groups[g][i]);
            play_hold(&p, 100, CUB_USE | CUB_FIRE | CUB_FORWARD);
            const uint64_t hashes[2] = {cub_scene_hash(p.scene), cub_game_hash(p.game)};
            play_end(&p);
            if (i == 0) {
                memcpy(first, hashes, sizeof first);
            }
            assert_memory_equal(hashes, first, sizeof first);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fields_cover_every_byte_of_each_record_once),
        cmocka_unit_test(every_byte_but_the_journal_changes_the_hash),
        cmocka_unit_test(each_property_that_decides_play_changes_the_hash_of_the_scene),
        cmocka_unit_test(looks_change_neither_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
