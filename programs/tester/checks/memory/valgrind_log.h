// Reads what valgrind found in one trial, and keeps what is the student's to mend.
#pragma once

#include "tester/debug/backtrace.h"
#include "tester/system/workspace.h"

// The gravest comes last.
typedef enum fault_kind {
    FAULT_NONE,
    FAULT_REACHABLE,
    FAULT_POSSIBLY_LOST,
    FAULT_LOST,
    FAULT_INVALID, // a read, a write, a free, or memory given to a system call
} fault_kind;

typedef struct memory_faults {
    bool has_summary;     // valgrind saw the program to its end
    bool bad_debug_info;  // valgrind could not read what -g wrote
    bool bad_instruction; // valgrind does not know one that the program uses
    size_t foreign;       // faults of the graphics libraries, which the student cannot mend
    fault_kind gravest;
    sentence what;         // the first fault of that kind, in valgrind's words
    backtrace where;       // and its place
    backtrace crash;       // where a signal ended the program
    char excerpt[1 << 12]; // all of that kind, as far as they fit
} memory_faults;

// Reads every log whose path begins with `stem`: there are two for each process.
void valgrind_log_read(const path *stem, memory_faults *faults);
