#include "player/live_reload.h"

#include "common/findings.h"

static void announce(overlay_state *c, const char *message) {
    overlay_show_message(c, message);
    fprintf(stderr, "%s\n", message);
}

void reload_report_wait(const session *s, overlay_state *c) {
    const char *heading = s->next_level == CUB_NO_MEMORY
                              ? "There is not enough memory for the next level. Save it to retry"
                              : "Waiting for the next level to be mended";
    fprintf(stderr, "%s.\n", heading);
    findings_print(stderr, s->loaded->report);
    overlay_show_faults(c, heading, s->loaded->report);
}

static void retry_level(session *s, overlay_state *c) {
    const char *message = session_retry_level(s);
    if (message) {
        overlay_show_message(c, message);
    }
    if (session_is_waiting(s)) {
        reload_report_wait(s, c);
    } else {
        overlay_clear_faults(c);
        fputs("The next level is mended.\n", stderr);
    }
}

bool reload_if_saved(session *s, overlay_state *c) {
    if (!file_watcher_poll(&s->loaded->files)) {
        return false;
    }
    if (session_is_waiting(s)) {
        retry_level(s, c);
        return true;
    }
    // A demo holds for one version of a scene.
    if (s->watched || s->recording) {
        announce(c, s->watched ? "Files have changed, but nothing is reloaded during a demo."
                               : "Files have changed, but nothing is reloaded during a recording.");
        return true;
    }
    const cub_status status = loaded_game_reload(s->loaded);
    if (status == CUB_NO_MEMORY) {
        announce(c, "Not reloaded: there is not enough memory.");
        return true;
    }
    fputs(status == CUB_OK ? "Reloaded.\n" : "Not reloaded: the old scene plays on.\n", stderr);
    findings_print(stderr, s->loaded->report);
    if (status == CUB_OK) {
        overlay_clear_faults(c);
    } else {
        overlay_show_faults(c, "Not reloaded", s->loaded->report);
    }
    return true;
}
