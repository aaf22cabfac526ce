#include "player/video/overlay.h"

#include "common/stopwatch.h"
#include "common/terminal.h"
#include "player/input/gamepad.h"
#include "player/video/key_panel.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FAULTS = 3 };

// A long message stays until a slow reader has finished it.
enum { MESSAGE_SECONDS = 3, LETTERS_A_SECOND = 12 };

void overlay_release(overlay_state *c) {
    free(c->message);
    free(c->faults);
    free(c->notice);
    free(c->panel);
}

bool overlay_close_full_map(overlay_state *c) {
    if (c->map != MAP_FULL) {
        return false;
    }
    c->map = c->under_full_map;
    c->under_full_map = MAP_NONE;
    return true;
}

void overlay_show_message(overlay_state *c, const char *message) {
    free(c->message);
    c->message = strdup(message);
    const uint64_t seconds = SDL_max(MESSAGE_SECONDS, strlen(message) / LETTERS_A_SECOND);
    c->message_ends = stopwatch_now() + seconds * NANOSECONDS_PER_SECOND;
}

void overlay_clear_message(overlay_state *c) {
    free(c->message);
    c->message = NULL;
}

bool overlay_expire(overlay_state *c) {
    const bool is_over = c->message && stopwatch_now() >= c->message_ends;
    if (is_over) {
        overlay_clear_message(c);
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

static const char *panel_of(overlay_state *c, const overlay_context *context) {
    if (context->in_menu || (!c->shows_keys && !c->is_paused)) {
        return NULL;
    }
    const key_panel_kind kind = c->shows_keys          ? KEY_PANEL_ALL
                                : gamepad_is_present() ? KEY_PANEL_GAMEPAD
                                                       : KEY_PANEL_PAUSE;
    free(c->panel);
    c->panel = key_panel_write(c->is_paused ? "Paused" : "Keys", kind, context->settings,
                               context->has_menu);
    return c->panel;
}

// The message goes first, since a frame that is too small cuts the end of a notice.
static const char *notice_of(overlay_state *c) {
    if (!c->message || !c->faults) {
        return c->message ? c->message : c->faults;
    }
    free(c->notice);
    if (asprintf(&c->notice, "%s\n%s", c->message, c->faults) < 0) {
        c->notice = NULL;
    }
    return c->notice ? c->notice : c->message;
}

cub_overlay overlay_build(overlay_state *c, const overlay_context *context) {
    if (c->shows_time) {
        snprintf(c->status, sizeof c->status, "%.2f ms at %" PRIu32 "x%" PRIu32,
                 (double)context->draw_time / NANOSECONDS_PER_MILLISECOND, context->frame->width,
                 context->frame->height);
    }
    return (cub_overlay){
        .minimap = c->map == MAP_SMALL && !context->in_menu,
        .full_map = c->map == MAP_FULL && !context->in_menu,
        .only_seen = context->is_game,
        .zoom = c->zooms[c->map],
        .panel = panel_of(c, context),
        .status = c->shows_time ? c->status : NULL,
        .notice = c->message || c->faults ? notice_of(c) : context->prompt,
    };
}
