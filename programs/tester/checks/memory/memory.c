// Under valgrind: a game that is quit in each way, and every scene that must be rejected. That can
// take many minutes, so the scenes that tell most come first, and there is a limit on the time.
#include "common/stopwatch.h"
#include "tester/checks/baseline.h"
#include "tester/checks/checks.h"
#include "tester/checks/memory/memory_verdict.h"
#include "tester/checks/oracle.h"
#include "tester/checks/parse/parse_cases.h"
#include "tester/checks/time_limit.h"
#include "tester/system/interrupt.h"
#include "tester/trial/command.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

#include <string.h>
#include <unistd.h>

enum { STROLL_MS = 500, POLL_MS = 5, MOST_AT_ONCE = 4, MOST_JOBS = 200 };

// In multiples of --timeout: the whole group's time, and the least that a step is given.
enum { TIMEOUTS_ALLOWED = 18, LEAST_TIMEOUTS = 4 };

// In the order in which they run.
typedef enum job_kind {
    JOB_QUIT,         // the plain scene
    JOB_NEW_REFUSAL,  // the program ends by itself
    JOB_PLAYED,       // a bad scene that it plays
    JOB_SAME_REFUSAL, // in the words of an earlier one, so probably by the same path
    JOB_KINDS,
} job_kind;

typedef struct job {
    sentence name, words;
    job_kind kind;
    path scene, logs;
    bool no_scene;
    quit_method way_out;
} job;

typedef struct schedule {
    suite *suite;
    job jobs[MOST_JOBS];
    size_t count;
    uint64_t deadline;
    uint64_t play_time;   // that the latest game took
    const char *obstacle; // why valgrind cannot run this program
    trial trials[MOST_AT_ONCE];
} schedule;

static job *add_job(schedule *plan, const char *name, const path *scene) {
    job *j = &plan->jobs[plan->count++];
    j->name = sentence_of("%s", name);
    j->scene = *scene;
    j->logs = workspace_path(&plan->suite->workspace, "valgrind-%zu-", plan->count);
    return j;
}

// A run without valgrind costs little, and shows how the program takes the scene.
static void add_bad_call(schedule *plan, const char *name, const path *scene, bool no_scene) {
    trial t;
    trial_begin(&t, plan->suite, scene, (launch_options){.no_scene = no_scene});
    if (t.outcome == OUTCOME_HUNG) {
        suite_record(plan->suite, name, SKIP, "it does not end, so its leaks are unknown");
    } else {
        job *j = add_job(plan, name, scene);
        j->no_scene = no_scene;
        j->words = program_output(&t);
        j->kind = t.outcome == OUTCOME_PLAYED ? JOB_PLAYED : JOB_NEW_REFUSAL;
        for (const job *other = plan->jobs; other < j && j->kind == JOB_NEW_REFUSAL; other++) {
            if (other->kind == JOB_NEW_REFUSAL && strcmp(other->words.text, j->words.text) == 0) {
                j->kind = JOB_SAME_REFUSAL;
            }
        }
    }
    trial_end(&t);
}

static void add_jobs(schedule *plan) {
    suite *s = plan->suite;
    static const char *const exits[] = {
        [QUIT_ESCAPE] = "memory/exit/escape", [QUIT_CLOSE] = "memory/exit/close"};
    for (quit_method how = QUIT_ESCAPE; how <= QUIT_CLOSE; how++) {
        if (check_begins(s, exits[how], REQUIRES_PLAY)) {
            const path scene = scene_of_map(s, exits[how], PLAIN_MAP);
            add_job(plan, exits[how], &scene)->way_out = how;
        }
    }
    if (check_begins(s, "memory/call/no-argument", REQUIRES_ENDING)) {
        add_bad_call(plan, "memory/call/no-argument", &(path){""}, true);
    }
    const parse_case *c;
    for (size_t i = 0; (c = parse_case_at(i)) && plan->count < MOST_JOBS; i++) {
        const sentence name = parse_case_name(c, "memory");
        const bool bad = c->code && c->special_case != CASE_UNCLEAR &&
                         cub_rule_find(c->code)->levels[s->rules->rules] == CUB_ERROR;
        if (!bad || !check_begins(s, name.text, REQUIRES_ENDING)) {
            continue;
        }
        const path scene = parse_case_write(s, c, false);
        if (oracle_confirms(s, &scene, c->code)) {
            add_bad_call(plan, name.text, &scene, false);
        } else {
            suite_record(s, name.text, SKIP, "the scene cannot be made here");
        }
    }
}

// If not, the job is recorded as skipped.
static bool may_begin(schedule *plan, const job *j) {
    const bool plays = j->kind == JOB_QUIT || j->kind == JOB_PLAYED;
    if (!plan->obstacle && stopwatch_now() + (plays ? plan->play_time : 0) < plan->deadline) {
        return !interrupted();
    }
    const sentence late = sentence_of(
        "the time for valgrind ran out%s: name it with --only, or raise --timeout",
        j->kind == JOB_SAME_REFUSAL ? ", and another scene is rejected in the same words" : "");
    suite_record(plan->suite, j->name.text, SKIP, plan->obstacle ? plan->obstacle : late.text);
    return false;
}

static void judge(schedule *plan, trial *t, const job *j, const char *unfinished) {
    const char *obstacle = memory_verdict_record(t, j->name.text, unfinished);
    plan->obstacle = obstacle ? obstacle : plan->obstacle;
}

static launch_options options_of(const job *j) {
    return (launch_options){.no_scene = j->no_scene, .valgrind_logs = &j->logs};
}

static uint64_t extended_deadline(const schedule *plan) {
    const uint64_t least = time_limit_from_now(plan->suite->options, LEAST_TIMEOUTS);
    return least > plan->deadline ? least : plan->deadline;
}

static void play(schedule *plan, const job *j) {
    trial *t = plan->trials;
    trial_begin(t, plan->suite, &j->scene, options_of(j));
    const char *unfinished = "it did not start to play in time; try a longer --timeout";
    if (t->outcome == OUTCOME_PLAYED) {
        const uint64_t left_ms =
            (extended_deadline(plan) - stopwatch_now()) / NANOSECONDS_PER_MILLISECOND;
        t->limit_ms = left_ms < t->limit_ms ? (uint32_t)left_ms : t->limit_ms;
        const bool ended = !trial_hold(t, XK_w, XK_Right, STROLL_MS) || trial_quit(t, j->way_out);
        unfinished = ended ? NULL : "it did not quit in time; try a longer --timeout";
    }
    plan->play_time = stopwatch_now() - t->child.started;
    judge(plan, t, j, unfinished);
    trial_end(t);
}

// Nobody looks at the windows of these, so several can share the display. A verdict waits for those
// that began before it, which keeps their order the same from run to run.
static void refuse_in_parallel(schedule *plan, const job *const *jobs, size_t count) {
    suite *s = plan->suite;
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    const size_t width = cores < 1 ? 1 : cores < MOST_AT_ONCE ? (size_t)cores : MOST_AT_ONCE;
    x11_set_environment(&s->x11);
    for (size_t begun = 0, judged = 0; judged < count; judged++) {
        for (; begun < count && begun - judged < width && !plan->obstacle &&
               stopwatch_now() < plan->deadline && !interrupted();
             begun++) {
            trial *t = &plan->trials[begun % width];
            *t = (trial){.suite = s, .scene = jobs[begun]->scene, .how = options_of(jobs[begun])};
            t->limit_ms = command_slowness(&t->how) * suite_timeout_ms(s);
            command_start(t); // if it fails there is no log, and so no verdict
        }
        if (judged >= begun) {
            may_begin(plan, jobs[judged]);
            begun = judged + 1;
            continue;
        }
        trial *t = &plan->trials[judged % width];
        while (trial_wait(t, POLL_MS) && child_age(&t->child) < t->limit_ms &&
               stopwatch_now() < plan->deadline) {
        }
        judge(plan, t, jobs[judged], t->child.ended ? NULL : "it did not end in time");
    }
    if (count > 0 && s->x11.display) {
        x11_wait_for_no_windows(&s->x11);
    }
}

static void run_jobs(schedule *plan, job_kind kind) {
    const job *refusals[MOST_JOBS];
    size_t count = 0;
    for (const job *j = plan->jobs; j < plan->jobs + plan->count; j++) {
        if (j->kind == kind && (kind == JOB_NEW_REFUSAL || kind == JOB_SAME_REFUSAL)) {
            refusals[count++] = j;
        } else if (j->kind == kind && may_begin(plan, j)) {
            play(plan, j);
        }
    }
    refuse_in_parallel(plan, refusals, count);
}

void check_memory(suite *s) {
    if (!s->options->valgrind) {
        return;
    }
    static schedule plan; // too large for the stack
    memset(&plan, 0, sizeof plan);
    plan.suite = s;
    plan.deadline = time_limit_from_now(s->options, TIMEOUTS_ALLOWED);
    add_jobs(&plan);
    for (job_kind kind = JOB_QUIT; kind < JOB_KINDS; kind++) {
        if (kind == JOB_NEW_REFUSAL) {
            plan.deadline = extended_deadline(&plan); // a slow game must not take all the time
        }
        run_jobs(&plan, kind);
    }
}
