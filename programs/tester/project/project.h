// A copy of the student's folder, in which the tester runs make and then the program.
#pragma once

#include "tester/project/compiler_log.h"
#include "tester/system/child_process.h"

typedef struct project {
    workspace workspace; // holds the copy, the compiler's scripts and their records
    path root;           // of the copy
    uint32_t limit_ms;   // for one run of a tool
    bool warnings_allowed;
    compiler_log sources;   // of the plain build
    path mandatory;         // the program that it made; empty if none
    bool has_bonus_program; // that differs from it
} project;

// Makes the copy, and makes it the working directory. Returns false after saying why.
bool project_open(project *p, const char *folder, uint32_t limit_ms);
void project_close(project *p);

// Runs a tool to its end or the time limit. Returns 0 if it could be started, or else an errno.
int project_run(const project *p, child *tool, const char *const *argv, const char *folder);
bool tool_succeeded(const child *tool);

// Runs make, with one target or NULL. Returns whether it succeeded.
bool project_make(const project *p, child *make, const char *target);

// Notes the sources that have been compiled so far.
void project_read_sources(project *p);

// The student's own program that was linked last; empty if there is none.
path project_newest_program(const project *p);

// A path in the copy, as the student knows it.
const char *project_relative(const project *p, const char *file);
