#include "common/required_part.h"

#include "common/errors.h"

#include <errno.h>
#include <string.h>

bool required_part_find(const char *role, const char *name, cub_part *part) {
    if (cub_find_part(name, part)) {
        return true;
    }
    if (part->folder[0]) {
        fail("%s, %s, is neither in '%s' nor in " CUB_PARTS_INSTALLED " from there", role, name,
             part->folder);
    } else {
        fail("cannot find the folder that cub3D is in: %s", strerror(errno));
    }
    return false;
}
