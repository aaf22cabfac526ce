// Finds the places where the student's own code allocates. A site is a distinct call stack, so
// each caller of ft_strdup has its own.
#pragma once

#include "tester/debug/probe_log.h"
#include "tester/trial/trial.h"

typedef struct allocation_sites {
    probe_log log;        // those that differ nearest to malloc come first
    bool quits;           // by Esc and with no crash, when no allocation fails
    const char *obstacle; // why they cannot be tried, or NULL
} allocation_sites;

// Runs the scene once, and leaves out the sites that are in `known`. Release the log afterwards.
allocation_sites allocation_sites_find(suite *s, const path *scene, const probe_log *known);

// Walks and turns for a moment, since some programs allocate as they draw. False if it then ended.
bool allocation_sites_visit(trial *t);
