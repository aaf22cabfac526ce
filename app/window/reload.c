#include "window/reload.h"

#include "findings.h"

static void announce(captions *c, const char *message) {
    captions_say(c, message);
    fprintf(stderr, "%s\n", message);
}

bool reload_if_saved(session *s, captions *c) {
    if (!watchlist_poll(&s->stage->files)) {
        return false;
    }
    // A demo holds for one version of a scene.
    if (s->watched || s->recording) {
        announce(c, s->watched ? "Files have changed, but nothing is reloaded during a demo."
                               : "Files have changed, but nothing is reloaded during a recording.");
        return true;
    }
    const cub_status status = stage_reload(s->stage);
    if (status == CUB_NO_MEMORY) {
        announce(c, "Not reloaded: there is not enough memory.");
        return true;
    }
    fputs(status == CUB_OK ? "Reloaded.\n" : "Not reloaded: the old scene plays on.\n", stderr);
    findings_print(stderr, s->stage->report);
    captions_show_faults(c, s->stage->report);
    return true;
}
