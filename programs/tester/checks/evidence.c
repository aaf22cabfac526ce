#include "tester/checks/evidence.h"

#include "tester/checks/oracle.h"

#include "tester/trial/describe_outcome.h"
#include "tester/trial/fault_site.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_BYTES = 2000, WALK_TICKS = 12, TURN_TICKS = 5 };

// An owned string, in which a NUL has become \x00. NULL if there is no such file.
static char *read_start(const char *file, size_t most) {
    FILE *in = fopen(file, "rb");
    char *text = in ? malloc(most + sizeof "\\x00\n...") : NULL;
    if (text) {
        char *end = text;
        int c;
        while ((c = fgetc(in)) != EOF && end < text + most) {
            end = stpcpy(end, c ? (const char[]){(char)c, '\0'} : "\\x00");
        }
        stpcpy(end, c == EOF ? "" : "\n...");
    }
    if (in) {
        fclose(in);
    }
    return text;
}

static framebuffer picture_like(const framebuffer *model) {
    const size_t count = (size_t)model->width * model->height;
    return (framebuffer){model->width, model->height, calloc(count, sizeof *model->pixels)};
}

void evidence_replay(result *r, const trial *t, uint32_t buttons) {
    if (!r || !r->theirs.pixels) {
        return;
    }
    const cub_renderer_options options = {
        .width = r->theirs.width,
        .height = r->theirs.height,
        .fov = t->suite->profile.fov,
        .faces = t->suite->profile.faces,
        .threads = 1,
    };
    cub_scene *scene = NULL;
    cub_game *game = NULL;
    cub_renderer *renderer = NULL;
    free(r->ours.pixels);
    r->ours = (framebuffer){0};
    if (oracle_load(t->suite, &t->scene, &scene) == CUB_OK &&
        cub_game_create(scene, &game) == CUB_OK &&
        cub_renderer_create(&options, &renderer) == CUB_OK) {
        r->ours = picture_like(&r->theirs);
    }
    if (r->ours.pixels) {
        const int ticks = buttons & (CUB_TURN_LEFT | CUB_TURN_RIGHT) ? TURN_TICKS : WALK_TICKS;
        for (int tick = 0; tick < ticks; tick++) {
            cub_game_step(game, &(cub_input){.buttons = buttons});
        }
        cub_renderer_draw(renderer, game, &(cub_frame){.pixels = r->ours.pixels});
    }
    cub_renderer_destroy(renderer);
    cub_game_destroy(game);
    cub_scene_destroy(scene);
}

static const char *cut_mark(const stream *s) {
    return s->length > SHOWN_BYTES ? "\n...\n" : "";
}

// Evidence that finds no memory is left out; the verdict stands without it.
static void keep_text(result *r, const trial *t) {
    r->scene = read_start(t->scene.text, SHOWN_BYTES);
    const stream *streams = t->child.streams;
    if (asprintf(&r->output, "%.*s%s%.*s%s", SHOWN_BYTES, streams[1].text, cut_mark(&streams[1]),
                 SHOWN_BYTES, streams[0].text, cut_mark(&streams[0])) < 0) {
        r->output = NULL;
    }
}

static void keep_frames(result *r, const trial *t) {
    // A note about parsing needs no frames, and nor does a fault of memory.
    const framebuffer *frame = &t->image.picture;
    if (!frame->pixels || t->how.valgrind_logs || t->how.watch_allocations ||
        (r->verdict == NOTE && strncmp(r->name, "parse/", 6) == 0 && view_has_walls(&t->view))) {
        return;
    }
    r->theirs = picture_like(frame);
    if (r->theirs.pixels) {
        memcpy(r->theirs.pixels, frame->pixels,
               (size_t)frame->width * frame->height * sizeof *frame->pixels);
        evidence_replay(r, t, 0);
    }
}

result *record_verdict(const trial *t, const char *name, verdict v, const char *format, ...) {
    sentence detail;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail.text, sizeof detail.text, format, arguments);
    va_end(arguments);
    result *r = suite_record(t->suite, name, v, detail.text);
    if (!r || (v != FAIL && v != NOTE)) {
        return r;
    }
    keep_text(r, t);
    if (t->suite->options->report) {
        keep_frames(r, t);
    }
    // A program that has played and then will not quit keeps its outcome, so the detail must say.
    const bool hung = t->outcome == OUTCOME_HUNG || strncmp(r->detail, "hung", strlen("hung")) == 0;
    if (v == FAIL && (t->outcome == OUTCOME_CRASHED || hung)) {
        const fault_site site = fault_site_of(t);
        backtrace_blame(&site.backtrace, r, site.gravity, site.what);
    }
    return r;
}

void record_unmeasured(const trial *t, const char *name) {
    if (t->outcome == OUTCOME_CRASHED) {
        record_verdict(t, name, FAIL, "%s in a valid scene", describe_outcome(t).text);
    } else if (t->outcome != OUTCOME_PLAYED) {
        record_verdict(t, name, FAIL, "%s: this scene is valid, and must play",
                       describe_refusal(t).text);
    } else {
        record_verdict(t, name, SKIP, "%s",
                       t->image.cropped ? "the window is wider than the screen"
                                        : "the marked textures could not be found in the window");
    }
}
