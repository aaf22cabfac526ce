#include "tester/system/process_memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 256, KIB_IN_A_TIB = 1 << 30 };

// Adds up the lines that begin with one of the labels, which end with NULL. -1 if there are none.
static long sum_of(pid_t pid, const char *file, const char *const *labels) {
    char line[LONGEST_LINE];
    snprintf(line, sizeof line, "/proc/%d/%s", (int)pid, file);
    FILE *in = fopen(line, "r");
    if (!in) {
        return -1;
    }
    long sum = -1;
    while (fgets(line, sizeof line, in)) {
        for (const char *const *label = labels; *label; label++) {
            if (strncmp(line, *label, strlen(*label)) == 0) {
                sum = (sum < 0 ? 0 : sum) + strtol(line + strlen(*label), NULL, 10);
            }
        }
    }
    fclose(in);
    return sum;
}

// The counters in `status` are cheaper to read, but they lag by many pages.
long process_memory_kib(pid_t pid) {
    return sum_of(pid, "smaps_rollup",
                  (const char *const[]){"Anonymous:", "Pss_Shmem:", "Swap:", NULL});
}

bool process_is_sanitized(pid_t pid) {
    return sum_of(pid, "status", (const char *const[]){"VmSize:", NULL}) > KIB_IN_A_TIB;
}
