#include "player/video/overlay.h"

#include "common/stopwatch.h"
#include "common/terminal.h"
#include "player/input/gamepad.h"
#include "player/key_help.h"

#include <SDL.h>
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PANEL_ROW(key, gap, meaning) "\n" key "\t" meaning

enum { MESSAGE_SECONDS = 3, MAX_FAULTS = 3 };

void overlay_release(overlay_state *c) {
    free(c->faults);
    free(c->notice);
}

void overlay_show_message(overlay_state *c, const char *message) {
    assert(strlen(message) < sizeof c->message);
    snprintf(c->message, sizeof c->message, "%s", message);
    c->message_ends = stopwatch_now() + (uint64_t)MESSAGE_SECONDS * NANOSECONDS_PER_SECOND;
}

bool overlay_expire(overlay_state *c) {
    const bool is_over = c->message[0] && stopwatch_now() >= c->message_ends;
    if (is_over) {
        c->message[0] = '\0';
    }
    return is_over;
}

static void write_fault(FILE *text, const cub_finding *f) {
    const char *slash = strrchr(f->file, '/');
    fputc('\n', text);
    terminal_write(text, slash ? slash + 1 : f->file);
    fprintf(text, ":%" PRIu32 ":%" PRIu32 ": %s; %s", f->line, f->column, f->message, f->help);
}

static void write_faults(FILE *text, const char *heading, const cub_report *report) {
    const size_t errors = cub_report_total(report, CUB_ERROR);
    fputs(heading, text);
    if (errors > 0) {
        fprintf(text, ": %zu error%s", errors, errors == 1 ? "" : "s");
    }
    size_t shown = 0;
    const cub_finding *f;
    for (size_t i = 0; shown < MAX_FAULTS && (f = cub_report_finding(report, i)); i++) {
        if (f->level == CUB_ERROR) {
            write_fault(text, f);
            shown++;
        }
    }
    if (errors > shown) {
        fprintf(text, "\n... and %zu more, in the terminal", errors - shown);
    }
}

void overlay_show_faults(overlay_state *c, const char *heading, const cub_report *report) {
    overlay_clear_faults(c);
    size_t size;
    FILE *text = open_memstream(&c->faults, &size);
    if (text) {
        write_faults(text, heading, report);
        fclose(text);
    }
    if (!c->faults) {
        overlay_show_message(c, heading);
    }
}

void overlay_clear_faults(overlay_state *c) {
    free(c->faults);
    c->faults = NULL;
}

void overlay_zoom(overlay_state *c, int steps) {
    if (c->shows_map) {
        c->zoom = SDL_clamp(c->zoom + steps, CUB_ZOOM_MIN, CUB_ZOOM_MAX);
    }
}

static const char *panel_of(const overlay_state *c) {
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

// The message goes first, since a frame that is too small cuts the end of a notice.
static const char *notice_of(overlay_state *c) {
    if (!c->message[0] || !c->faults) {
        return c->message[0] ? c->message : c->faults;
    }
    free(c->notice);
    if (asprintf(&c->notice, "%s\n%s", c->message, c->faults) < 0) {
        c->notice = NULL;
    }
    return c->notice ? c->notice : c->message;
}

cub_overlay overlay_build(overlay_state *c, const cub_renderer_options *frame, uint64_t draw_time) {
    if (c->shows_time) {
        snprintf(c->status, sizeof c->status, "%.2f ms at %" PRIu32 "x%" PRIu32,
                 (double)draw_time / NANOSECONDS_PER_MILLISECOND, frame->width, frame->height);
    }
    return (cub_overlay){
        .minimap = c->shows_map,
        .zoom = c->zoom,
        .panel = panel_of(c),
        .status = c->shows_time ? c->status : NULL,
        .notice = notice_of(c),
    };
}
