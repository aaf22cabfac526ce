#include "tester/checks/memory/allocation_sites.h"

#include "tester/debug/executable.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

#include <string.h>

enum { STROLL_MS = 120, NEAR_FRAMES = 3, MOST_SITES = 1000 };

bool allocation_sites_visit(trial *t) {
    return trial_hold(t, XK_w, XK_Right, STROLL_MS);
}

static bool is_among(const call_stack *stack, const call_stack *others, size_t count,
                     size_t frames) {
    const uint64_t hash = call_stack_hash(stack, frames);
    for (size_t i = 0; i < count; i++) {
        if (call_stack_hash(&others[i], frames) == hash) {
            return true;
        }
    }
    return false;
}

static void keep_new_and_own(probe_log *log, const probe_log *known) {
    const executable *e = executable_at(log->executable.text);
    size_t kept = 0;
    for (size_t i = 0; i < log->count && kept < MOST_SITES; i++) {
        const call_stack stack = log->stacks[i];
        if (stack.depth > 0 && executable_owner(e, stack.addresses[0]) == OWNER_STUDENT &&
            !is_among(&stack, known->stacks, known->count, DEEPEST_STACK)) {
            log->stacks[kept++] = stack;
        }
    }
    log->count = kept;
}

// If the time runs out, what is left should be most like what has been tried.
static void put_unlike_first(probe_log *log) {
    size_t front = 0;
    for (size_t frames = 1; frames <= NEAR_FRAMES; frames++) {
        for (size_t i = front; i < log->count; i++) {
            const call_stack stack = log->stacks[i];
            if (!is_among(&stack, log->stacks, front, frames)) {
                memmove(log->stacks + front + 1, log->stacks + front, (i - front) * sizeof stack);
                log->stacks[front++] = stack;
            }
        }
    }
}

allocation_sites allocation_sites_find(suite *s, const path *scene, const probe_log *known) {
    allocation_sites sites = {0};
    if (!probe_library(PROBE_ALLOCATIONS)) {
        sites.obstacle = "cub3D-allocations.so" PROBE_ABSENT;
        return sites;
    }
    trial t;
    trial_begin(&t, s, scene, (launch_options){0});
    const bool ends_well = t.outcome != OUTCOME_CRASHED && t.outcome != OUTCOME_HUNG;
    trial_end(&t);
    if (!ends_well) {
        sites.obstacle = "it crashes or hangs on this scene even when no allocation fails";
        return sites;
    }
    const outcome usual = t.outcome;
    trial_begin(&t, s, scene, (launch_options){.watch_allocations = true});
    const bool as_usual =
        t.outcome == usual && (usual != OUTCOME_PLAYED || allocation_sites_visit(&t));
    sites.log = probe_log_read(&s->workspace, t.child.session, PROBE_ALLOCATION);
    sites.quits = as_usual && usual == OUTCOME_PLAYED && trial_quit(&t, QUIT_ESCAPE) &&
                  t.outcome != OUTCOME_CRASHED;
    trial_end(&t);
    probe_log_remove(&s->workspace, t.child.session);
    const elf_functions *functions = &executable_at(sites.log.executable.text)->functions;
    if (!as_usual || sites.log.count == 0) {
        sites.obstacle = "no allocation could be watched, as when it is built with a sanitizer";
    } else if (functions->count == 0) {
        sites.obstacle = "it is stripped, so its allocations cannot be told from its libraries'";
    }
    keep_new_and_own(&sites.log, known);
    put_unlike_first(&sites.log);
    return sites;
}
