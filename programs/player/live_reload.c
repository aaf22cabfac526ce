#include "player/live_reload.h"

#include "common/findings.h"

static void announce(captions *c, const char *message) {
    captions_say(c, message);
    fprintf(stderr, "%s\n", message);
}

void reload_report_wait(const session *s, captions *c) {
    const char *heading = s->next_level == CUB_NO_MEMORY
                              ? "There is not enough memory for the next level. Save it to retry"
                              : "Waiting for the next level to be mended";
    fprintf(stderr, "%s.\n", heading);
    findings_print(stderr, s->stage->report);
    captions_show_faults(c, heading, s->stage->report);
}

static void retry_level(session *s, captions *c) {
    const char *news = session_retry_level(s);
    if (news) {
        captions_say(c, news);
    }
    if (session_is_waiting(s)) {
        reload_report_wait(s, c);
    } else {
        captions_clear_faults(c);
        fputs("The next level is mended.\n", stderr);
    }
}

bool reload_if_saved(session *s, captions *c) {
    if (!watchlist_poll(&s->stage->files)) {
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
    const cub_status status = stage_reload(s->stage);
    if (status == CUB_NO_MEMORY) {
        announce(c, "Not reloaded: there is not enough memory.");
        return true;
    }
    fputs(status == CUB_OK ? "Reloaded.\n" : "Not reloaded: the old scene plays on.\n", stderr);
    findings_print(stderr, s->stage->report);
    if (status == CUB_OK) {
        captions_clear_faults(c);
    } else {
        captions_show_faults(c, "Not reloaded", s->stage->report);
    }
    return true;
}
