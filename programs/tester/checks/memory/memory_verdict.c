#include "tester/checks/memory/memory_verdict.h"

#include "tester/checks/evidence.h"
#include "tester/checks/memory/valgrind_log.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/fault_site.h"

#include <stdlib.h>
#include <string.h>

static const char *obstacle_of(const trial *t, const memory_faults *f) {
    if (child_printed(&t->child, "ASan") || child_printed(&t->child, "Sanitizer")) {
        return "valgrind cannot run a program that is built with a sanitizer";
    }
    if (f->bad_instruction) {
        return "valgrind does not know an instruction in it: build without -march=native";
    }
    if (f->bad_debug_info && !f->has_summary && t->child.ended) {
        return "valgrind gave up on its debug information: build with -gdwarf-4 in place of -g";
    }
    return NULL;
}

static sentence describe_fault(const memory_faults *f) {
    return sentence_of("%s%s%s", f->what.text, f->where.count ? ", in " : "",
                       backtrace_place(&f->where).text);
}

static result *record_fault(const trial *t, const char *name, memory_faults *f) {
    if (f->bad_debug_info && f->where.count && !f->where.frames[0].line) {
        f->where.advice = "build with -gdwarf-4 to see files and lines";
    }
    const bool invalid = f->gravest == FAULT_INVALID;
    const char *what = invalid ? "an invalid access" : "a leak";
    result *r = record_verdict(t, name, FAIL, "%s: %s", what, describe_fault(f).text);
    backtrace_blame(&f->where, r, invalid ? GRAVITY_INVALID_ACCESS : GRAVITY_LEAK, what);
    return r;
}

static result *record(const trial *t, const char *name, memory_faults *f, const char *unfinished) {
    if (t->outcome == OUTCOME_CRASHED && f->has_summary) {
        const bool explained = f->gravest == FAULT_INVALID;
        result *r = record_verdict(t, name, FAIL, "%s under valgrind%s%s", describe_outcome(t).text,
                                   explained ? ", after an invalid access: " : "",
                                   explained ? describe_fault(f).text : "");
        backtrace_blame(&f->crash, r, GRAVITY_CRASH, fault_site_of(t).what);
        return r;
    }
    if (f->gravest > FAULT_REACHABLE) {
        return record_fault(t, name, f);
    }
    if (unfinished) {
        return record_verdict(t, name, SKIP, "its leaks are unknown: %s", unfinished);
    }
    if (!f->has_summary) {
        return record_verdict(t, name, SKIP,
                              "valgrind wrote no summary, so nothing is known. If it cannot read "
                              "the debug information, build with -gdwarf-4");
    }
    if (f->gravest == FAULT_REACHABLE) {
        return record_verdict(t, name, NOTE, "not freed, which many evaluators count as a leak: %s",
                              describe_fault(f).text);
    }
    return record_verdict(t, name, PASS, "no leak and no invalid access%s",
                          f->foreign ? ", apart from the graphics libraries' own" : "");
}

const char *memory_verdict_record(trial *t, const char *name, const char *unfinished) {
    child_stop(&t->child);
    memory_faults faults;
    valgrind_log_read(t->how.valgrind_logs, &faults);
    const char *obstacle = obstacle_of(t, &faults);
    if (obstacle) {
        record_verdict(t, name, SKIP, "%s", obstacle);
        return obstacle;
    }
    result *r = record(t, name, &faults, unfinished);
    if (r && faults.excerpt[0]) {
        free(r->output);
        r->output = strdup(faults.excerpt);
    }
    return NULL;
}
