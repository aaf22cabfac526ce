// The map: its rows, its characters and its closure. Each map starts on line 7.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d_internal.h"
#include "scene/scene.h"
#include "support/assert_findings.h"
#include "support/random.h"
#include "support/test.h"

#define EXPECT(rules, rows, findings)                                                              \
    assert_scene(CUB_RULES_##rules, MEMORY_FS_HEADER rows, findings)

static void a_ragged_map_keeps_its_shape(void **state) {
    (void)state;
    memory_fs d = {0};
    cub_scene *scene = memory_fs_load(&d, "|  111|111W1   |1001|1111");
    assert_int_equal(scene->grid.width, 5);
    assert_int_equal(scene->grid.height, 4);
    assert_int_equal(grid_at(&scene->grid, 3, 1), CELL_FLOOR);
    assert_int_equal(grid_at(&scene->grid, 4, 2), CELL_VOID);
    assert_memory_equal(&scene->spawn, &((pose){3500000, 1500000, 270 * DEGREE}), sizeof(pose));
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
}

static void holes_are_found_on_every_side(void **state) {
    (void)state;
    EXPECT(DEFAULT, "111|1N1|101", "9:2 map-open");
    EXPECT(DEFAULT, "101|1N1|111", "7:2 map-open");
    EXPECT(DEFAULT, "111|0N1|111", "8:1 map-open");
    EXPECT(DEFAULT, "111|1N|111", "8:2 map-open");
    EXPECT(DEFAULT, "1D1|1N1|111", "7:2 map-open");
    EXPECT(DEFAULT, "11111|10001|1N 01|10001|11111", "8:3 map-open");
    EXPECT(DEFAULT, "11111|0N000|11111", "8:1 map-open 8:5 map-open");
    EXPECT(DEFAULT, "0000|0N00|0000", "7:1 map-open");
    EXPECT(DEFAULT, "N", "7:1 map-open");
}

static void floor_out_of_reach_is_disputed(void **state) {
    (void)state;
    EXPECT(STRICT, "111111|1N1000|111111", "8:6 map-open-unreachable");
    EXPECT(FLOOD, "111111|1N1000|111111", "");
    EXPECT(DEFAULT, "11111111|1N100101|11111111", "");
    EXPECT(SUBJECT, "11111111|1N100101|11111111", "8:4 floor-unreachable? 8:7 floor-unreachable?");
    EXPECT(STRICT, "11111|1NX01|11111", "8:3 map-character");
    EXPECT(SUBJECT, " 1|1N1| 1", "8:2 corner-gap?");
    EXPECT(STRICT, " 1|1N1| 1", "");
}

static void blank_lines_and_tabs_are_disputed(void **state) {
    (void)state;
    EXPECT(DEFAULT, "111|1N1|| |111", "9:1 map-blank-line");
    EXPECT(FLOOD, "111|1N1||111", "");
    EXPECT(FLOOD, "111|1N1| |111", "8:2 map-open");
    EXPECT(DEFAULT, "\t\t111|  1N1|  111", "7:1 map-tab");
    EXPECT(FLOOD, "\t\t111|  1N1|  111", "");
    EXPECT(FLOOD, "1111|1N\t1|1111", "8:2 map-open");
}

static void characters_and_players_are_located(void **state) {
    (void)state;
    EXPECT(DEFAULT, "", "6:11 map-missing");
    EXPECT(DEFAULT, "111|101|111", "7:1 player-missing");
    EXPECT(DEFAULT, "1111|1NN1|1E11|1111", "8:3 player-multiple 9:2 player-multiple");
    EXPECT(DEFAULT, "1111111|1N222O1|1111111", "8:3 map-character 8:6 map-character");
    EXPECT(DEFAULT, "11111|1é0N1|11111", "8:2 map-character");
    EXPECT(DEFAULT, "1111|1éN0|1111", "8:2 map-character 8:4 map-open");
}

static void a_spaced_map_is_closed_up(void **state) {
    (void)state;
    EXPECT(DEFAULT, "1 1 1 1|1 N 0 1 |1 1 1 1", "");
    EXPECT(DEFAULT, " 1 1 1| 1 N 1| 1 1 1", "");
    EXPECT(DEFAULT, "1 1 1 1|1 N 0 0|1 1 1 1", "8:7 map-open");
    EXPECT(SUBJECT, "1 1 1|1 N 1|1 1 1", "7:1 dialect-spaced");
}

static void assert_picture(const char *rows, const char *expected) {
    memory_fs d = {0};
    memory_fs_put_scene(&d, rows);
    const cub_reader reader = memory_fs_reader(&d);
    cub_report *report;
    cub_scene *scene;
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    cub_scene_load("maze.cub", &(cub_scene_options){.reader = &reader}, report, &scene);
    const cub_excerpt *e = cub_finding_excerpt(cub_report_finding(report, 0));
    char drawn[4096];
    snprintf(drawn, sizeof drawn, "%s%s\n%s", e->above, e->caret, e->below);
    cub_report_destroy(report);
    memory_fs_clear(&d);
    assert_string_equal(drawn, expected);
}

static void the_way_to_a_hole_is_drawn(void **state) {
    (void)state;
    assert_picture("111111|1N0001|111011|111011", "   7 | 111111\n"
                                                  "   8 | 1N··01\n"
                                                  "   9 | 111·11\n"
                                                  "  10 | 111·11\n"
                                                  "     |    ^\n");
    assert_picture("1 1 1 1|1 N 0 0|1 1 1 1", "   7 | 1 1 1 1\n"
                                              "   8 | 1 N · ·\n"
                                              "     |       ^\n"
                                              "   9 | 1 1 1 1\n");
}

// The slow and obvious way: sweep the map until nothing more is reached.
enum { SIDE = 7 };

static char cell_at(char map[SIDE][SIDE + 1], int x, int y) {
    return x < 0 || y < 0 || x >= SIDE || y >= SIDE ? (char)' ' : map[y][x];
}

static bool has_neighbour(char map[SIDE][SIDE + 1], int x, int y, char c) {
    return cell_at(map, x - 1, y) == c || cell_at(map, x + 1, y) == c ||
           cell_at(map, x, y - 1) == c || cell_at(map, x, y + 1) == c;
}

static bool player_can_escape(char map[SIDE][SIDE + 1]) {
    bool escapes = false;
    for (int i = 0; i < SIDE * SIDE * SIDE * SIDE; i++) {
        const int x = i % SIDE;
        const int y = i / SIDE % SIDE;
        if (map[y][x] == '0' && has_neighbour(map, x, y, 'N')) {
            map[y][x] = 'N';
        }
        escapes |= map[y][x] == 'N' && has_neighbour(map, x, y, ' ');
    }
    return escapes;
}

static void random_maps_agree_with_a_sweep(void **state) {
    (void)state;
    rng r = {7};
    memory_fs d = {0};
    const cub_reader reader = memory_fs_reader(&d);
    int open = 0;
    for (int round = 0; round < 2000; round++) {
        char map[SIDE][SIDE + 1];
        for (int i = 0; i < SIDE * (SIDE + 1); i++) {
            const int x = i % (SIDE + 1);
            map[i / (SIDE + 1)][x] = x == SIDE ? '|' : "111111111100000 "[rng_below(&r, 16)];
        }
        map[3][3] = 'N';
        map[SIDE - 1][SIDE] = '\0';
        memory_fs_put_scene(&d, (const char *)map);
        cub_scene *scene;
        const cub_scene_options options = {.rules = CUB_RULES_FLOOD, .reader = &reader};
        const cub_status status = cub_scene_load("maze.cub", &options, NULL, &scene);
        cub_scene_destroy(scene);
        assert_int_equal(status, player_can_escape(map) ? CUB_INVALID : CUB_OK);
        open += status == CUB_INVALID;
    }
    assert_in_range(open, 500, 1500);
    memory_fs_clear(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ragged_map_keeps_its_shape),
        cmocka_unit_test(holes_are_found_on_every_side),
        cmocka_unit_test(floor_out_of_reach_is_disputed),
        cmocka_unit_test(blank_lines_and_tabs_are_disputed),
        cmocka_unit_test(characters_and_players_are_located),
        cmocka_unit_test(a_spaced_map_is_closed_up),
        cmocka_unit_test(the_way_to_a_hole_is_drawn),
        cmocka_unit_test(random_maps_agree_with_a_sweep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
