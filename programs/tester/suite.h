// One run of the tester: what was asked for, what has been learnt of the program, and the results.
#pragma once

#include "tester/profile.h"
#include "tester/project/project.h"
#include "tester/results.h"
#include "tester/settings.h"
#include "tester/system/workspace.h"
#include "tester/system/x11_display.h"

typedef struct suite {
    const settings *options;
    const cub_scene_options *rules;
    const char *operand; // as the user named the program or the folder
    project *project;    // NULL unless a folder is tested
    path program;        // empty if the folder does not build
    workspace workspace;
    x11_display x11;
    sentence no_display; // why there is none
    profile profile;
    wake_event menu; // what passed its menu in an earlier form of scene; the search for it is slow
    cub_checker *checker;
    cub_report *findings;
    size_t expected;                        // how many checks will run
    void (*announce)(const result *latest); // or NULL
    uint64_t deadline; // on the stopwatch; checks that would begin later are skipped. 0 for none
    results results;
} suite;

enum { DEFAULT_TIMEOUT = 5 }; // seconds

// Whether to run the check of this name. Ask once for each.
bool suite_wants(suite *s, const char *name);

// NULL once we are interrupted, since what was cut short proves nothing.
result *suite_record(suite *s, const char *name, verdict v, const char *detail);

// How long the program may take over one step before it has hung. It shrinks for a program that
// keeps hanging, unless the user chose it.
uint32_t suite_timeout_ms(const suite *s);
