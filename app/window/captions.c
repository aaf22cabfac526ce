#include "window/captions.h"

#include "keys.h"
#include "stopwatch.h"
#include "window/gamepad.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define PANEL_ROW(key, gap, meaning) "\n" key "\t" meaning

enum { MESSAGE_SECONDS = 3, MOST_FAULTS = 3 };

void captions_say(captions *c, const char *message) {
    snprintf(c->message, sizeof c->message, "%s", message);
    c->message_ends = stopwatch_now() + (uint64_t)MESSAGE_SECONDS * NANOSECONDS_PER_SECOND;
}

bool captions_expire(captions *c) {
    const bool is_over = c->message[0] && stopwatch_now() >= c->message_ends;
    if (is_over) {
        c->message[0] = '\0';
    }
    return is_over;
}

static void add_fault(captions *c, const cub_finding *f) {
    const char *slash = strrchr(f->file, '/');
    const size_t used = strlen(c->faults);
    snprintf(c->faults + used, sizeof c->faults - used, "\n%s:%" PRIu32 ":%" PRIu32 ": %s; %s",
             slash ? slash + 1 : f->file, f->line, f->column, f->message, f->help);
}

void captions_show_faults(captions *c, const cub_report *report) {
    const size_t errors = cub_report_total(report, CUB_ERROR);
    c->faults[0] = '\0';
    if (errors > 0) {
        snprintf(c->faults, sizeof c->faults, "Not reloaded: %zu error%s", errors,
                 errors == 1 ? "" : "s");
    }
    size_t shown = 0;
    const cub_finding *f;
    for (size_t i = 0; shown < MOST_FAULTS && (f = cub_report_finding(report, i)); i++) {
        if (f->level == CUB_ERROR) {
            add_fault(c, f);
            shown++;
        }
    }
}

void captions_zoom(captions *c, int steps) {
    if (c->shows_map) {
        c->zoom = SDL_clamp(c->zoom + steps, CUB_ZOOM_LEAST, CUB_ZOOM_MOST);
    }
}

static const char *panel_of(const captions *c) {
    if (c->shows_keys) {
        return c->is_paused ? "Paused" KEYS(PANEL_ROW) : "Keys" KEYS(PANEL_ROW);
    }
    if (!c->is_paused) {
        return NULL;
    }
    if (gamepad_is_present()) {
        return "Paused\nStart\tplay on\nSticks\twalk and look\nRT\tfire\nLT\trun\nA\tjump\n"
               "B\tcrouch\nX\topen or shut a door\nLB, RB\tchange weapon\nBack\tmap";
    }
    return "Paused\nP, click\tplay on\nF1\tkeys\nEsc\tquit";
}

cub_overlay captions_overlay(captions *c, const cub_renderer_options *frame, uint64_t draw_time) {
    if (c->shows_time) {
        snprintf(c->status, sizeof c->status, "%.2f ms at %" PRIu32 "x%" PRIu32,
                 (double)draw_time / NANOSECONDS_PER_MILLISECOND, frame->width, frame->height);
    }
    return (cub_overlay){
        .minimap = c->shows_map,
        .zoom = c->zoom,
        .panel = panel_of(c),
        .status = c->shows_time ? c->status : NULL,
        .notice = c->message[0] ? c->message : c->faults,
    };
}
