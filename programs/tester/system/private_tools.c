#include "tester/system/private_tools.h"

#include "internal/program_parts.h"

#include <stdio.h>
#include <stdlib.h>

// An empty entry would mean the working directory, so an empty variable gets no colon.
static void append(const char *variable, const char *prefix, const char *folder) {
    const char *present = getenv(variable);
    present = present ? present : "";
    char *value;
    if (asprintf(&value, "%s%s%s/%s", present, present[0] ? ":" : "", prefix, folder) >= 0) {
        setenv(variable, value, true);
        free(value);
    }
}

void private_tools_expose(void) {
    cub_part deps;
    if (!cub_find_part(".deps", &deps)) {
        return;
    }
    append("PATH", deps.path, "bin");
    // For the compiler and the linker, as they build a project and its MiniLibX.
    append("C_INCLUDE_PATH", deps.path, "include");
    append("LIBRARY_PATH", deps.path, "lib");
    append("LD_RUN_PATH", deps.path, "lib");
}
