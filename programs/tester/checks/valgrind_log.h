// Reads what valgrind found, and tells the program's own faults from those of its libraries.
#pragma once

#include "tester/results.h"
#include "tester/system/workspace.h"

typedef struct memory_faults {
    size_t logs;
    size_t invalid;         // reads, writes and frees
    size_t lost, reachable; // records of blocks that the program did not free
    size_t foreign;         // faults inside the graphics libraries, which the program cannot fix
    sentence first;         // the first invalid access, or else the first loss, and where
    char excerpt[1 << 12];  // their records, as far as they fit
} memory_faults;

// Reads every log whose path begins with `stem`: there is one for each process.
void valgrind_log_read(const path *stem, memory_faults *faults);
