#include "screenshot.h"

#include "failure.h"
#include "snapshot.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

// Creating the file claims its name, even against another window that wants it just now.
static bool claim_name(screenshot *latest) {
    FILE *claim;
    do {
        snprintf(latest->name, sizeof latest->name, "cub3D-%03u.png", ++latest->number);
        claim = fopen(latest->name, "wx");
    } while (!claim && errno == EEXIST);
    if (!claim) {
        fail("cannot write '%s': %s", latest->name, strerror(errno));
        return false;
    }
    fclose(claim);
    return true;
}

bool screenshot_take(screenshot *latest, const cub_game *game, cub_renderer_options options) {
    if (!claim_name(latest)) {
        return false;
    }
    const snapshot files = {.picture = latest->name, .format = CUB_PNG};
    if (!snapshot_save(&files, game, options)) {
        unlink(latest->name);
        return false;
    }
    return true;
}
