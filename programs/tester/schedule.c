#include "tester/schedule.h"

#include "common/stopwatch.h"
#include "tester/checks/checks.h"

// No program keeps the run going for three minutes, and one that hangs on every bad scene still has
// its picture judged. These count timeouts, so that a longer --timeout gives more of everything.
enum { PARSING_TIMEOUTS = 18, ALL_TIMEOUTS = 31, BONUS_TIMEOUTS = 12 };

static void allow(suite *s, uint64_t since, uint32_t timeouts) {
    const uint32_t chosen = s->options->timeout;
    const uint64_t timeout_ms =
        (chosen > DEFAULT_TIMEOUT ? chosen : DEFAULT_TIMEOUT) * UINT64_C(1000);
    s->deadline = since + timeouts * timeout_ms * NANOSECONDS_PER_MILLISECOND;
}

static void check_program(suite *s) {
    const uint64_t start = stopwatch_now();
    allow(s, start, PARSING_TIMEOUTS);
    check_plain_scene(s);
    check_command_line(s);
    check_parsing(s);

    allow(s, start, ALL_TIMEOUTS);
    check_flat_wall(s);
    check_start_directions(s);
    check_keys(s);
    check_stress(s);
    check_quitting(s);
    check_live(s);

    allow(s, start, ALL_TIMEOUTS + BONUS_TIMEOUTS);
    check_bonus(s);

    s->deadline = 0;
    check_allocations(s);
    check_memory(s);
    workspace_return(&s->workspace);
}

void schedule_run(suite *s) {
    check_build(s);
    check_building_rules(s);
    check_functions(s);
    check_norm(s);
    if (s->options->list || s->program.text[0]) {
        check_program(s);
    }
    check_cleaning_rules(s);
}
