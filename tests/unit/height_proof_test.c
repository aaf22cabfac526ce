// The proof that a game can be finished, and the search for pits, on levels that are worked out by
// hand. Each is one corridor: the middle row of its map, and of each layer in steps of 0.25.
// Unless its ceilings are given, they are out of the way.
#include <stdio.h>
#include <string.h>

#include "support/assert_findings.h"
#include "support/counting_allocator.h"
#include "support/test.h"

static const char legend[] =
    "TILE X exit|TILE s switch sends=a|TILE p floor sends=a|TILE G door receives=a|"
    "TILE B door bars receives=a|TILE l floor rises=2|TILE L floor rises=2 receives=a|"
    "TILE R floor rises=2 raised receives=a|TILE t floor teleport=a|TILE P portal link=a|"
    "TILE w window texture=east.xpm|TILE ~ floor damage=10|TILE K door key=red|"
    "TILE k item texture=east.xpm key=red|TILE i item texture=east.xpm sends=a|"
    "TILE g enemy texture=east.xpm speed=0 sends=a|TILE h enemy texture=east.xpm drops=k|"
    "TILE j enemy texture=east.xpm drops=i|TILE b enemy texture=east.xpm health=9999 sends=a|"
    "TILE z enemy texture=east.xpm health=9999 speed=0";

static void put_corridor(memory_fs *d, const char *cells, const char *floors,
                         const char *ceilings) {
    char wall[32] = "", tall[32] = "", lines[512];
    memset(wall, '1', strlen(cells));
    memset(tall, 'z', strlen(cells));
    const int length =
        snprintf(lines, sizeof lines, MEMORY_FS_HEADER "USE a.legend|%s|%s|%s", wall, cells, wall);
    if (*floors || *ceilings) {
        (void)snprintf(lines + length, sizeof lines - (size_t)length,
                       "|FLOORS 0.25|.|%s|CEILINGS %s|.|%s", floors, *ceilings ? "0.25" : "1",
                       *ceilings ? ceilings : tall);
    }
    memory_fs_put_walls(d);
    memory_fs_put_lines(d, "a.legend", legend);
    memory_fs_put_lines(d, "maze.cub", lines);
}

// `blocked` is the column of the exit's finding, and `pit` that of a pit's; or 0.
static void expect_under(const char *cells, const char *floors, const char *ceilings, int blocked,
                         int pit) {
    char expected[64] = "";
    if (blocked || pit) {
        (void)snprintf(expected, sizeof expected, "9:%d %s?", blocked + pit,
                       blocked ? "exit-unreachable" : "pit-inescapable");
    }
    memory_fs d = {0};
    put_corridor(&d, cells, floors, ceilings);
    assert_findings(&d, "maze.cub", (cub_scene_options){0}, expected);
    memory_fs_clear(&d);
}

static void can_be_won(const char *cells, const char *floors) {
    expect_under(cells, floors, "", 0, 0);
}

static void cannot_be_won(const char *cells, const char *floors) {
    expect_under(cells, floors, "", (int)strcspn(cells, "X") + 1, 0);
}

static void has_pit(const char *cells, const char *floors, int column) {
    expect_under(cells, floors, "", 0, column);
}

static void steps_drops_and_ceilings(void **state) {
    (void)state;
    can_be_won("1N00X1", ".0123");
    cannot_be_won("1N00X1", ".0133");
    can_be_won("1N00X1", ".z000");
    expect_under("1N0X1", "", "..2.", 0, 0);
    expect_under("1N0X1", "", "..1.", 4, 0);
    // Each cell is high enough, but the slit between them is not.
    expect_under("1N0X1", ".100", ".42.", 4, 0);
}

static void a_jump_crosses_more_when_it_drops(void **state) {
    (void)state;
    can_be_won("1N~~~~X1", ".800008");
    cannot_be_won("1N~~~~~X1", ".8000008");
    can_be_won("1N~~~~~X1", ".8000006");
    cannot_be_won("1N~~~~X1", ".800009");
    can_be_won("1N~~~X1", ".80009");
}

static void a_jump_needs_the_key_to_a_door_on_its_way(void **state) {
    (void)state;
    can_be_won("1kN~K~X1", ".220002");
    cannot_be_won("1N~K~X0k1", ".2000222");
}

static void lifts(void **state) {
    (void)state;
    can_be_won("1NlX1", ".009");
    cannot_be_won("1NlX1", ".00a");
    can_be_won("sNLX1", ".008");
    cannot_be_won("1NL00X0s", ".008888");
    can_be_won("1pNRX1", "");
    cannot_be_won("1NRXp1", "");
    can_be_won("1N~~~~R~~~~Xp1", ".800000000088"); // even at rest it is a floor
}

static void channels(void **state) {
    (void)state;
    can_be_won("sNGX1", "");
    can_be_won("1iNGX1", "");
    can_be_won("1jNGX1", "");
    can_be_won("1pKkNGX1", "");
    cannot_be_won("1NGpX1", "");
    cannot_be_won("1XGNBs", "");
    cannot_be_won("1XGNws", "");
    cannot_be_won("1bNGX1", "");
    cannot_be_won("1NGgX1", "");
}

static void shots_pass_where_bodies_do_not(void **state) {
    (void)state;
    can_be_won("1gwNGX1", "");
    can_be_won("1NBgX1", "");
    can_be_won("1gNGX1", ".2000");
    cannot_be_won("1g1NGX1", "");
    cannot_be_won("1hwNKX1", ""); // its key would lie behind the window
    cannot_be_won("1jwNGX1", "");
    can_be_won("1hNKX1", ".8000");
    can_be_won("1N0z0X1", ".41111");
    cannot_be_won("1N0z0X1", ".11111");
}

static void portals_and_teleporters(void **state) {
    (void)state;
    can_be_won("1NP1P0X1", ".0...zz");
    can_be_won("1Nt1tX1", "");
    can_be_won("1XGNP1Pwg1", ""); // a shot through a portal and a window
    cannot_be_won("1NP1PwX1", "");
    cannot_be_won("1XGNP1PGs", "");
    can_be_won("1N0P1P~X1", ".20...02"); // a jump through a portal keeps its height
    cannot_be_won("1N0P1P~X1", ".00...02");
}

static void pits(void **state) {
    (void)state;
    has_pit("1N00X1", ".2002", 3);
    has_pit("1000N0X1", ".028888", 2); // two in a row are one
    can_be_won("1N0~X1", ".2002");
    can_be_won("1N0lX1", ".2002");
    can_be_won("1tNt0X1", ".22002");
    has_pit("1N0001", ".2220", 5);
    can_be_won("1N0001", ".2000"); // it begins with a drop into the main room
}

static void a_key_must_be_brought_to_its_door(void **state) {
    (void)state;
    memory_fs d = {0};
    static const struct {
        const char *cells, *floors, *findings;
    } cases[] = {
        {"1k~NKX1", ".00444", "9:6 exit-unreachable?"},
        {"1p~NGX1", ".00444", "9:6 exit-unreachable?"},
        {"s~~~NGX1", ".000888", "9:7 exit-unreachable?"},
        {"1klNKX1", ".00444", ""},
        {"1kLNpKX1", ".004444", ""},
        {"1N0kKX1", ".80000", ""},
        {"1~kNKX1", ".00222", ""}, // taken from the edge of the ledge
        {"1XGNLs", ".99900", ""},  // the switch lifts the player out again
        {"1~kN~pKGX1", ".00400000", "9:9 exit-unreachable?"}, // one drop, or the other
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        put_corridor(&d, cases[i].cells, cases[i].floors, "");
        assert_findings(&d, "maze.cub", (cub_scene_options){0}, cases[i].findings);
    }
    memory_fs_clear(&d);
}

static void a_switch_is_used_from_near_its_own_height(void **state) {
    (void)state;
    can_be_won("s0NGX1", ".4000"); // at the top of a jump
    cannot_be_won("s0NGX1", ".5000");
    can_be_won("s~NGX1", ".0333");
    cannot_be_won("s~NGX1", ".0888");
    can_be_won("s0NGX1", ".3000");
    cannot_be_won("s000NGX1", ".333000");
}

static void the_help_names_what_is_in_the_way(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"111111|1NGpX1|111111", "the door 'G' on line 9 waits for the channel a"},
        {"111111|1NRXp1|111111", "the lift 'R'"},
        {"111111|1bNGX1|111111", "the enemy 'b' on line 9 sends it, and has 9999 health"},
        {"1111|1NX1|1111|FLOORS 1|.|..1",
         "the ledge on line 9, column 3 is at 1 and the floor before it is at 0"},
        {"11111|1NlX1|11111|FLOORS 0.5|.|...5|CEILINGS 1|.|.999",
         "the lift on line 9, column 3 rises to 2 and the ledge beside it is at 2.5"},
        {"11111|1N0X1|11111|CEILINGS 0.25|.|..1",
         "the ceiling on line 9, column 3 is at 0.25 and the floor to pass is at 0"},
        {"111111|1kNKX1|111111|FLOORS 0.5|.|.1",
         "on the way to 'k', the ledge on line 9, column 2"},
        {"1111111|1k~NKX1|1111111|FLOORS 1|.|...111|CEILINGS 1|.|.33333",
         "there is no way back from the 'k' on line 9"},
    };
    memory_fs d = {0};
    memory_fs_put_lines(&d, "a.legend", legend);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char lines[256];
        (void)snprintf(lines, sizeof lines, MEMORY_FS_HEADER "USE a.legend|%s", cases[i][0]);
        assert_says(&d, lines, cases[i][1]);
    }
    memory_fs_clear(&d);
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    memory_fs d = {0};
    put_corridor(&d, "s0NtLP1PwgK1tGX1", ".04444.44444444", "");
    const cub_reader reader = memory_fs_reader(&d);
    cub_report *report;
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    cub_status status = CUB_NO_MEMORY;
    for (size_t n = 1; status == CUB_NO_MEMORY; n++) {
        counting_allocator counter = {.refuse = n};
        const cub_allocator allocator = counting_allocator_interface(&counter);
        const cub_scene_options options = {.reader = &reader, .allocator = &allocator};
        cub_scene *scene;
        status = cub_scene_load("maze.cub", &options, report, &scene);
        cub_scene_destroy(scene);
        assert_int_equal(status, counter.requests < n ? CUB_OK : CUB_NO_MEMORY);
        assert_int_equal(counter.live, 0);
    }
    cub_report_destroy(report);
    memory_fs_clear(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_drops_and_ceilings),
        cmocka_unit_test(a_jump_crosses_more_when_it_drops),
        cmocka_unit_test(a_jump_needs_the_key_to_a_door_on_its_way),
        cmocka_unit_test(lifts),
        cmocka_unit_test(channels),
        cmocka_unit_test(shots_pass_where_bodies_do_not),
        cmocka_unit_test(portals_and_teleporters),
        cmocka_unit_test(pits),
        cmocka_unit_test(a_key_must_be_brought_to_its_door),
        cmocka_unit_test(a_switch_is_used_from_near_its_own_height),
        cmocka_unit_test(the_help_names_what_is_in_the_way),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
