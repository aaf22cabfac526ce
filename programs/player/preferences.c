#include "player/preferences.h"

#include "common/errors.h"
#include "common/findings.h"

#include <errno.h>
#include <string.h>

void preferences_load(preferences *p, cub_renderer_options frame, const window_options *options) {
    *p = (preferences){0};
    cub_report_create(NULL, &p->report);
    p->outcome = settings_file_load(&p->now, p->report);
    p->error = errno;
    if (frame.fov > 0) {
        p->now.fov = frame.fov;
    }
    if (frame.width > 0) {
        p->now.full_screen = false;
    }
    if (options->sensitivity > 0) {
        p->now.sensitivity = options->sensitivity;
    }
    p->stored = p->now;
}

void preferences_release(preferences *p) {
    cub_report_destroy(p->report);
}

const char *preferences_tell(preferences *p) {
    if (p->outcome == p->told) {
        return NULL;
    }
    p->told = p->outcome;
    switch (p->outcome) {
    case SETTINGS_OK:
        break;
    case SETTINGS_DAMAGED:
        warning("the settings file has faults, so no change is stored until it is mended");
        if (p->report) {
            findings_print(stderr, p->report);
        }
        return "The settings file has faults, which the terminal lists. No change is stored.";
    case SETTINGS_UNREADABLE:
        warning("cannot read the settings file, so no change is stored: %s", strerror(p->error));
        return "The settings file cannot be read. No change is stored.";
    case SETTINGS_UNWRITABLE:
        return "The settings could not be stored. The terminal says why.";
    case SETTINGS_NO_HOME:
        warning("cannot store the settings: neither XDG_CONFIG_HOME nor HOME is an absolute path");
        return "The settings cannot be stored: there is no home folder.";
    }
    return NULL;
}

const char *preferences_store(preferences *p) {
    if (!p->has_changed) {
        return NULL;
    }
    p->has_changed = false;
    p->outcome = settings_file_update(&p->stored, &p->now, p->report);
    p->error = errno;
    // After a failure the change is still owed, and goes with the next one.
    if (p->outcome == SETTINGS_OK) {
        p->stored = p->now;
    }
    return preferences_tell(p);
}
