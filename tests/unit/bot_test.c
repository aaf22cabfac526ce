// The bot: on a level for each thing that it must be able to do, on levels that cannot be won, and
// on random games that nobody designed for it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "internal/solve.h"
#include "support/counting_allocator.h"
#include "support/random_games.h"
#include "support/random_ledges.h"
#include "support/test.h"

#define PICTURE " texture=east.xpm "
#define TILES                                                                                      \
    "TILE X exit|TILE R door key=red|TILE r item" PICTURE "key=red|TILE B door key=blue|"          \
    "TILE b item" PICTURE "key=blue|TILE s switch sends=a|TILE p floor sends=a|"                   \
    "TILE G door receives=a|TILE w window" PICTURE                                                 \
    "|TILE t floor teleport=a|TILE P portal link=a|"
#define FEW_ROUNDS(count) "TILE c item held weapon=gun damage=10 ammo=" #count "|"

typedef struct outcome {
    cub_solution solution; // without its inputs
    uint64_t hash;
    uint32_t health;
    int32_t sharpest_turn, sharpest_change; // of the turn from one tick to the next
} outcome;

// The limit counts questions and not seconds, so that a result does not depend on the machine.
static bool has_questions_left(void *left, const cub_solve_progress *progress) {
    (void)progress;
    return --*(long *)left > 0;
}

static void replay(cub_game *game, const cub_solution *s, outcome *o) {
    for (size_t i = 0; i < s->ticks; i++) {
        assert_int_equal(cub_game_progress(game).phase, CUB_PHASE_PLAYING);
        cub_game_step(game, &s->inputs[i]);
        assert_int_equal(cub_game_travel(game, NULL), CUB_OK);
        const int32_t faster = abs(s->inputs[i].turn) - (i ? abs(s->inputs[i - 1].turn) : 0);
        o->sharpest_turn = MAX(o->sharpest_turn, abs(s->inputs[i].turn));
        o->sharpest_change = MAX(o->sharpest_change, faster);
    }
    assert_int_equal(cub_game_progress(game).phase == CUB_PHASE_FINISHED, s->is_finished);
    o->hash = cub_game_hash(game);
    o->health = cub_game_player(game).health;
}

static outcome solve_file(memory_fs *d, const char *path, long questions) {
    const cub_reader reader = memory_fs_reader(d);
    cub_campaign *campaign;
    cub_game *game;
    cub_solution *solution;
    assert_int_equal(
        cub_campaign_load(path, &(cub_scene_options){.reader = &reader}, NULL, &campaign), CUB_OK);
    assert_int_equal(cub_campaign_start(campaign, &game), CUB_OK);
    const cub_solve_options options = {has_questions_left, &questions, false};
    assert_int_equal(cub_solve(game, &options, NULL, &solution), CUB_OK);
    outcome o = {.solution = *solution};
    replay(game, solution, &o);
    o.solution.inputs = NULL;
    cub_solution_destroy(solution);
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    return o;
}

static outcome solve(const char *level, long questions) {
    char text[2048];
    memory_fs d = {0};
    (void)snprintf(text, sizeof text, TILES "%s", level);
    cub_scene_destroy(memory_fs_load(&d, text));
    const outcome o = solve_file(&d, "maze.cub", questions);
    memory_fs_clear(&d);
    return o;
}

static const struct {
    const char *skill, *level;
} winnable[] = {
    {"keys in turn", "1111111111|1bR0N0r0B1|11111111X1|1111111111"},
    {"a secret door", "TILE H door secret|1111111|1N0H0X1|1111111"},
    {"a key that is dropped", "TILE g enemy" PICTURE "drops=r|111111111|1XRN000g1|111111111"},
    {"a switch", "11s1111|1N00GX1|1111111"},
    {"a plate off the way", "1111111|1p0NGX1|1111111"},
    {"a gate that needs running",
     "TILE H door receives=a wait=1.6|1s11111111111111|1N00000000000HX1|1111111111111111"},
    {"a key to fetch before a gate shuts",
     "TILE H door receives=a "
     "wait=3.6|1s1111111111111|1N0H000000000r1|1R1111111111111|1X1111111111111|111111111111111"},
    {"an item that sends", "TILE i item" PICTURE "sends=a|1111111|1i0NGX1|1111111"},
    {"a boss behind a window",
     "TILE K enemy" PICTURE "sends=a health=100|111111111|1K0w0NGX1|111111111"},
    {"a boss that is seen only through a portal",
     "TILE K enemy" PICTURE "sends=a speed=0|111111111|P00NGX111|111111111|P0w00K111|111111111"},
    {"a rooted enemy in a corridor", "TILE e enemy" PICTURE "speed=0|1111111|1N0e0X1|1111111"},
    {"ammunition for only the enemy that matters",
     FEW_ROUNDS(3) "TILE g enemy" PICTURE "damage=1|TILE e enemy" PICTURE "speed=0|"
                   "11111111111|1g00g001111|1000N000eX1|1g000g01111|11111111111"},
    {"ammunition that must be fetched",
     FEW_ROUNDS(1) "TILE a item" PICTURE "ammo=5|TILE e enemy" PICTURE "speed=0|"
                   "111111111111111111111|1a00000000000000N0eX1|111111111111111111111"},
    {"a lift",
     "TILE l floor rises=2|111111|1N0lX1|111111|FLOORS 1|......|....2.|CEILINGS 1|......|.4444."},
    {"a lift that must be called", "TILE l floor rises=2 raised|111111|1N0lX1|111111|FLOORS "
                                   "1|......|....2.|CEILINGS 1|......|.4444."},
    {"a lift that is sent from on it",
     "TILE l floor rises=2 speed=8 receives=a|111s11|1N0lX1|111111|"
     "FLOORS 1|......|....2.|CEILINGS 1|......|.4444."},
    {"a jump onto a ledge", "11111|1N0X1|11111|FLOORS 0.45|.....|...1.|CEILINGS 1|.....|.333."},
    {"a crouching jump", "11111|1N0X1|11111|FLOORS 0.45|.....|...1."},
    {"a wide gap",
     "111111111|1N00000X1|111111111|FLOORS 1|.........|.22....2.|CEILINGS 1|.........|.4444444."},
    {"a low passage", "1111111|1N000X1|1111111|CEILINGS 0.45|.......|...11.."},
    {"a key before a one-way drop",
     "1111111111111|1r00000NbBRX1|1111111111111|FLOORS 1|.............|.1111111.....|"
     "CEILINGS 1|.............|.33333333333."},
    {"a portal", "111111|1N00P1|111111|1X00P1|111111"},
    {"a teleporter", "11111|1N0t1|11111|1t0X1|11111"},
    {"a jump over a teleporter", "11111111|1N0t00X1|11111111|1t111111|11111111"},
    {"a jump over deadly lava", "TILE ^ floor damage=1000|11111111|1N0^^0X1|11111111"},
    {"a bridge under a gale",
     "TILE g enemy" PICTURE "speed=0 push=3 damage=0 range=12 windup=0.1 reload=0.5 health=100000|"
     "111111111111|100000000001|1N00000000X1|100000000001|10000g000001|111111111111|"
     "FLOORS 1|............|............|.2222222222.|............|.....2......|"
     "CEILINGS 1|............|.4444444444.|.4444444444.|.4444444444.|.4444444444."},
};

static void it_has_each_skill(void **unused) {
    (void)unused;
    int failures = 0;
    for (size_t i = 0; i < COUNT_OF(winnable); i++) {
        const outcome o = solve(winnable[i].level, 100000);
        if (!o.solution.is_finished) {
            print_message("%s: obstacle %d\n", winnable[i].skill, (int)o.solution.obstacle);
            failures++;
        }
        assert_in_range(o.sharpest_turn, 0, 7 * CUB_UNIT);
        assert_in_range(o.sharpest_change, 0, 2 * CUB_UNIT);
    }
    assert_int_equal(failures, 0);
}

static void it_names_what_is_in_the_way(void **unused) {
    (void)unused;
    static const struct {
        cub_obstacle obstacle;
        int x;
        const char *name, *level;
    } cases[] = {
        {CUB_OBSTACLE_NO_EXIT, 1, "", "1111|1N01|1111"},
        {CUB_OBSTACLE_WALLS, 4, "", "111111|1N01X1|111111"},
        {CUB_OBSTACLE_LOCKED_DOOR, 5, "blue", "111111111|1NrR0BbX1|111111111"},
        {CUB_OBSTACLE_GATE, 3, "a", "1111111|1N0GpX1|1111111"},
        {CUB_OBSTACLE_TIMED_GATE, 18, "a",
         "TILE H door receives=a "
         "wait=0.1|1s1111111111111111111|1N0000000000000000HX1|111111111111111111111"},
        {CUB_OBSTACLE_LEDGE, 3, "",
         "11111|1N0X1|11111|FLOORS 0.5|.....|...1.|CEILINGS 1|.....|.333."},
        {CUB_OBSTACLE_LOW_CEILING, 3, "", "111111|1N00X1|111111|CEILINGS 0.3|......|...1.."},
        {CUB_OBSTACLE_LIFT, 3, "a", "TILE l floor rises=2 raised receives=a|111111|1N0lX1|111111"},
        {CUB_OBSTACLE_NO_AMMO, 3, "",
         FEW_ROUNDS(2) "TILE e enemy" PICTURE "speed=0 damage=0|111111|1N0eX1|111111"},
        {CUB_OBSTACLE_ENEMY, 4, "",
         "TILE e enemy" PICTURE
         "speed=0 damage=500 range=9 flinch=0 health=9999|1111111|1N00eX1|1111111"},
        {CUB_OBSTACLE_HARMFUL_FLOOR, -1, "",
         "TILE ^ floor damage=1000|11111111111|1N^^^^^^^X1|11111111111"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cub_solution s = solve(cases[i].level, 1000000).solution;
        if (s.is_finished || s.was_stopped || s.obstacle != cases[i].obstacle ||
            (cases[i].x >= 0 && s.x != cases[i].x)) {
            fail_msg("case %d gives obstacle %d at %d, stopped %d", (int)i, (int)s.obstacle,
                     (int)s.x, s.was_stopped);
        }
        assert_string_equal(s.name, cases[i].name);
    }
}

// The nearer exit is a dead end, and the key to the ending lies in a level that leads back.
static void it_goes_round_a_cycle_of_levels(void **unused) {
    (void)unused;
    memory_fs d = {0};
    memory_fs_put_scene(&d, TILES "TILE Y exit next=trap.cub|TILE Z exit next=vault.cub|"
                                  "11111111|1YN000Z1|11R11111|11X11111|11111111");
    memory_fs_put_lines(&d, "trap.cub", MEMORY_FS_HEADER TILES "111111|1N0BX1|111111");
    memory_fs_put_lines(&d, "vault.cub",
                        MEMORY_FS_HEADER TILES
                        "TILE Y exit next=maze.cub|11111111|1YN000r1|11111111");
    assert_true(solve_file(&d, "maze.cub", 100000).solution.is_finished);
    memory_fs_put_lines(&d, "vault.cub",
                        MEMORY_FS_HEADER TILES "TILE Y exit next=maze.cub|11111|1YN01|11111");
    const cub_solution s = solve_file(&d, "maze.cub", 100000).solution;
    assert_false(s.is_finished || s.was_stopped);
    assert_int_equal(s.obstacle, CUB_OBSTACLE_LOCKED_DOOR);
    memory_fs_clear(&d);
}

static const char duel[] =
    "TILE m enemy" PICTURE "missile=east.xpm health=150 flinch=0 drops=r|"
    "1111111111|1000000001|1N000000m1|1000000001|1R11111111|1X11111111|1111111111";

static void it_dodges_missiles_in_the_same_way_each_time(void **unused) {
    (void)unused;
    const outcome o = solve(duel, 100000);
    assert_true(o.solution.is_finished);
    assert_int_equal(o.health, 100);
    assert_int_equal(solve(duel, 100000).hash, o.hash);
}

// `replay` checks that what it gives can be played.
static void it_can_be_stopped_at_any_moment(void **unused) {
    (void)unused;
    long questions = 1;
    for (; !solve(duel, questions).solution.is_finished; questions += 1 + questions / 2) {
        assert_true(solve(duel, questions).solution.was_stopped);
    }
    assert_true(questions > 10);
}

static void each_allocation_may_fail(void **unused) {
    (void)unused;
    memory_fs d = {0};
    memory_fs_put_scene(&d, TILES "TILE + item" PICTURE "health=5|TILE Y exit next=end.cub|"
                                  "11s111111|1N+r0GRY1|111111111");
    memory_fs_put_lines(&d, "end.cub",
                        MEMORY_FS_HEADER TILES "TILE ^ floor damage=999|111111|1N^0X1|111111");
    counting_allocator counter = {0};
    const cub_allocator allocator = counting_allocator_interface(&counter);
    const cub_reader reader = memory_fs_reader(&d);
    const cub_scene_options options = {.allocator = &allocator, .reader = &reader};
    cub_campaign *campaign;
    cub_game *game;
    cub_solution *solution;
    assert_int_equal(cub_campaign_load("maze.cub", &options, NULL, &campaign), CUB_OK);
    assert_int_equal(cub_campaign_start(campaign, &game), CUB_OK);
    assert_int_equal(cub_solve(game, NULL, NULL, &solution), CUB_OK); // loads the second level
    assert_true(solution->is_finished);
    cub_solution_destroy(solution);
    const size_t live = counter.live;
    cub_status status = CUB_NO_MEMORY;
    for (size_t failing = 1; status != CUB_OK; failing++) {
        counter.refuse = counter.requests + failing;
        status = cub_solve(game, NULL, NULL, &solution);
        assert_int_equal(status, counter.requests < counter.refuse ? CUB_OK : CUB_NO_MEMORY);
        cub_solution_destroy(solution);
        assert_int_equal(counter.live, live);
    }
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    memory_fs_clear(&d);
}

typedef struct score {
    int won, tried;
} score;

static void add_result(score *s, outcome o) {
    s->won += o.solution.is_finished;
    s->tried++;
}

// The searches of every state are generous, so not all that they allow can be done.
static void it_wins_most_random_ledges(void **unused) {
    (void)unused;
    memory_fs d = {0};
    score s = {0};
    for (uint64_t seed = 1; seed <= (getenv("CUB3D_FULL") ? 1000 : 50); seed++) {
        const random_ledges l = random_ledges_make(&(rng){seed});
        if (random_ledges_can_be_won(&l)) {
            memory_fs_put_scene(&d, random_ledges_text(&l).text);
            add_result(&s, solve_file(&d, "maze.cub", 30000));
        }
    }
    print_message("won %d of %d\n", s.won, s.tried);
    assert_true(s.tried > 10 && s.won * 100 >= s.tried * 90);
    memory_fs_clear(&d);
}

static void it_wins_random_games_with_little_ammunition(void **unused) {
    (void)unused;
    memory_fs d = {0};
    random_games *games = random_games_create();
    score s = {0};
    memory_fs_put_walls(&d);
    for (uint64_t seed = 1; seed <= (getenv("CUB3D_FULL") ? 150 : 16); seed++) {
        bool can_be_won;
        if (random_games_write(games, &d, &(rng){seed}, 1, &can_be_won) && can_be_won) {
            add_result(&s, solve_file(&d, "0.cub", 1000));
        }
    }
    print_message("won %d of %d\n", s.won, s.tried);
    assert_true(s.tried > 1 && s.won * 100 >= s.tried * 50);
    random_games_destroy(games);
    memory_fs_clear(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_each_skill),
        cmocka_unit_test(it_names_what_is_in_the_way),
        cmocka_unit_test(it_goes_round_a_cycle_of_levels),
        cmocka_unit_test(it_dodges_missiles_in_the_same_way_each_time),
        cmocka_unit_test(it_can_be_stopped_at_any_moment),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(it_wins_most_random_ledges),
        cmocka_unit_test(it_wins_random_games_with_little_ammunition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
