// Where in the student's code a trial has crashed, or is hanging.
#pragma once

#include "tester/debug/backtrace.h"
#include "tester/trial/trial.h"

typedef struct fault_site {
    gravity gravity;
    char what[LONGEST_SYMBOL]; // such as "SIGSEGV" or "a hang"
    backtrace backtrace;
} fault_site;

// A trial that has not crashed is taken to hang. Ask before it is ended.
fault_site fault_site_of(const trial *t);
