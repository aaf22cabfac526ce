// Each of the student's own allocations fails in turn. The program may then stop or go on, but it
// must not crash or hang.
#include "common/stopwatch.h"
#include "tester/checks/baseline.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/checks/memory/allocation_sites.h"
#include "tester/checks/time_limit.h"
#include "tester/debug/symbolize.h"
#include "tester/fixtures/scenes.h"
#include "tester/system/interrupt.h"
#include "tester/trial/fault_site.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

#include <stdlib.h>
#include <string.h>

// The time for a scene, in multiples of --timeout.
enum { BRIEF_TIMEOUTS = 1, VALGRIND_TIMEOUTS = 3, NAMED_TIMEOUTS = 12, LISTED_BYTES = 1 << 12 };

typedef struct tally {
    size_t tried, unreached, faults;
    trial first; // the first that crashed or hung
    fault_site site;
    char list[LISTED_BYTES]; // a line for each distinct fault
} tally;

static bool has_failed(const trial *t) {
    probe_log log = probe_log_read(&t->suite->workspace, t->child.session, PROBE_FAILURE);
    const bool failed = log.count > 0;
    probe_log_release(&log);
    return failed;
}

// Leaves the outcome as OUTCOME_CRASHED or OUTCOME_HUNG if there is a fault.
static void play_out(trial *t, bool quits) {
    if (t->outcome == OUTCOME_HUNG && t->window) {
        t->outcome = OUTCOME_PLAYED; // an empty window is no hang if it still takes keys
    }
    if (t->outcome == OUTCOME_PLAYED && allocation_sites_visit(t) && quits &&
        !trial_quit(t, QUIT_ESCAPE)) {
        t->outcome = OUTCOME_HUNG;
    }
}

static void note_fault(tally *sum, const trial *t, const probe_log *sites, size_t index) {
    const fault_site site = fault_site_of(t);
    const backtrace origin =
        symbolize(executable_at(sites->executable.text), &sites->stacks[index]);
    const sentence allocation = backtrace_place(&origin);
    const sentence line = sentence_of("%s%s%s, after NULL from the allocation in %s\n", site.what,
                                      site.backtrace.count ? " in " : "",
                                      backtrace_place(&site.backtrace).text, allocation.text);
    const size_t used = strlen(sum->list);
    if (!strstr(sum->list, line.text) && used + strlen(line.text) < sizeof sum->list) {
        stpcpy(sum->list + used, line.text);
    }
    if (sum->faults++ == 0) {
        sum->site = site;
    }
}

static void try_site(tally *sum, suite *s, const path *scene, const allocation_sites *sites,
                     size_t index) {
    trial later;
    trial *t = sum->faults ? &later : &sum->first;
    const uint64_t hash = call_stack_hash(&sites->log.stacks[index], DEEPEST_STACK);
    trial_begin(t, s, scene,
                (launch_options){.watch_allocations = true, .failing_allocation = hash});
    play_out(t, sites->quits);
    if (!has_failed(t)) {
        sum->unreached++;
    } else {
        sum->tried++;
        if (t->outcome == OUTCOME_CRASHED || t->outcome == OUTCOME_HUNG) {
            note_fault(sum, t, &sites->log, index);
        }
    }
    trial_end(t);
    probe_log_remove(&s->workspace, t->child.session);
}

static void record(suite *s, const char *name, tally *sum, size_t sites) {
    const size_t late = sites - sum->tried - sum->unreached;
    const sentence untried =
        late ? sentence_of("; %zu more were left untried: --only allocations gives them more time",
                           late + sum->unreached)
        : sum->unreached ? sentence_of("; %zu more did not come again", sum->unreached)
                         : (sentence){""};
    if (sum->faults == 0) {
        const sentence detail = sentence_of(
            "no crash and no hang when each of %zu allocations fails%s", sum->tried, untried.text);
        suite_record(s, name, sum->tried ? PASS : SKIP,
                     sum->tried ? detail.text : untried.text + 2);
        return;
    }
    result *r = record_verdict(&sum->first, name, FAIL,
                               "%zu of %zu allocations crash or hang when they fail%s. First: %.*s",
                               sum->faults, sum->tried, untried.text, (int)strcspn(sum->list, "\n"),
                               sum->list);
    backtrace_blame(&sum->site.backtrace, r, sum->site.gravity, sum->site.what);
    if (r) {
        free(r->output);
        r->output = strdup(sum->list);
    }
}

static uint64_t deadline_from_now(const settings *options) {
    const uint32_t timeouts = options->only && strstr(options->only, "allocations") ? NAMED_TIMEOUTS
                              : options->valgrind ? VALGRIND_TIMEOUTS
                                                  : BRIEF_TIMEOUTS;
    return time_limit_from_now(options, timeouts);
}

// Returns the sites that this scene has, apart from the known ones.
static probe_log try_scene(suite *s, const char *name, const char *map, const probe_log *known,
                           uint64_t deadline) {
    const path scene = scene_of_map(s, name, map);
    const allocation_sites sites = allocation_sites_find(s, &scene, known);
    if (sites.obstacle) {
        suite_record(s, name, SKIP, sites.obstacle);
    } else if (sites.log.count == 0) {
        suite_record(s, name, PASS, "it makes no further allocation of its own for this scene");
    } else {
        tally sum = {0};
        for (size_t i = 0;
             i < sites.log.count && !interrupted() && (i == 0 || stopwatch_now() < deadline); i++) {
            try_site(&sum, s, &scene, &sites, i);
        }
        record(s, name, &sum, sites.log.count);
    }
    return sites.log;
}

void check_allocations(suite *s) {
    const uint64_t deadline = deadline_from_now(s->options);
    probe_log valid = {0}, rejected = {0};
    if (check_begins(s, "allocations/valid-scene", REQUIRES_PLAY)) {
        valid = try_scene(s, "allocations/valid-scene", PLAIN_MAP, &valid, deadline);
    }
    if (check_begins(s, "allocations/rejected-scene", REQUIRES_ENDING)) {
        rejected = try_scene(s, "allocations/rejected-scene", "11111\n10N01\n10001\n11011\n",
                             &valid, deadline);
    }
    probe_log_release(&valid);
    probe_log_release(&rejected);
}
