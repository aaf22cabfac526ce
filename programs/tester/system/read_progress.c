#include "tester/system/read_progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOMENT_MS = 300, LONGEST_LINE = 64 };

// The first line of /proc/PID/io is "rchar: BYTES".
static unsigned long long bytes_read(pid_t pid) {
    char name[LONGEST_LINE], line[LONGEST_LINE];
    snprintf(name, sizeof name, "/proc/%ld/io", (long)pid);
    FILE *in = fopen(name, "r");
    if (!in) {
        return 0;
    }
    const char *number = fgets(line, sizeof line, in) ? strchr(line, ' ') : NULL;
    fclose(in);
    return number ? strtoull(number, NULL, 10) : 0;
}

bool child_still_reads(child *c) {
    const unsigned long long before = bytes_read(c->pid);
    child_wait(c, MOMENT_MS);
    return bytes_read(c->pid) > before;
}
