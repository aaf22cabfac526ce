#include "tester/system/opengl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool process_uses_opengl(pid_t pid) {
    char name[sizeof "/proc/-2147483648/maps"];
    snprintf(name, sizeof name, "/proc/%d/maps", (int)pid);
    FILE *maps = fopen(name, "r");
    if (!maps) {
        return false;
    }
    char *line = NULL;
    size_t room = 0;
    bool found = false;
    while (!found && getline(&line, &room, maps) > 0) {
        found = strstr(line, "/libGLX_mesa.");
    }
    free(line);
    fclose(maps);
    return found;
}
