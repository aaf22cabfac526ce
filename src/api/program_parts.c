// The call that tells our own programs where their parts are.
#include "sys/program_parts.h"

bool cub_find_part(const char *name, cub_part *part) {
    return sys_find_part(name, part);
}
