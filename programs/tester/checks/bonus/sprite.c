// Whether a sprite changes over time while the player stands still.
#include "tester/checks/baseline.h"
#include "tester/checks/bonus/parts.h"
#include "tester/checks/bonus/verdicts.h"
#include "tester/checks/evidence.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

#include <string.h>

#define SPRITE_CHECK "bonus/sprite"

enum { GUESSED_WATCH_MS = 1500, NAMED_WATCH_MS = 6000, FEWEST_PIXELS = 8, FEWEST_CHANGES = 3 };

// Counts of pixels.
typedef struct comparison {
    int shown; // of the sprite, in the later frame
    int changed;
} comparison;

// It leaves out `restless`, the part that changes in the empty doorway too.
static comparison compare(const clip *empty, region restless, const framebuffer *before,
                          const framebuffer *after) {
    comparison c = {0};
    const int width = (int)after->width, height = (int)after->height;
    for (int y = height / 5; y < height * 4 / 5; y++) {
        for (int x = width / 4; x < width * 3 / 4; x++) {
            const size_t pixel = (size_t)y * after->width + (size_t)x;
            if (!region_has(&restless, x, y)) {
                c.shown += !clip_shows(empty, pixel, after->pixels[pixel]);
                c.changed += before->pixels[pixel] != after->pixels[pixel];
            }
        }
    }
    return c;
}

// Frames without the sprite are passed over: one that only flickers is not animated. A frame that
// was captured half drawn makes two changes, so it takes a third.
static bool is_animated(trial *t, const clip *empty, uint32_t watch_ms, bool *drawn) {
    const region restless = clip_changes(empty);
    const uint32_t until = child_age(&t->child) + watch_ms;
    clip last = {0};
    int changes = 0;
    while (changes < FEWEST_CHANGES &&
           child_age(&t->child) < until + (uint32_t)changes * watch_ms / 2 && trial_next_frame(t) &&
           clip_fits(empty, &t->image.picture)) {
        const framebuffer *frame = &t->image.picture;
        const comparison c = compare(empty, restless, last.count ? last.frames : frame, frame);
        if (c.shown >= FEWEST_PIXELS && view_has_walls(&t->view)) {
            changes += c.changed >= FEWEST_PIXELS;
            clip_release(&last);
            *drawn = clip_add(&last, t);
        }
    }
    clip_release(&last);
    return changes == FEWEST_CHANGES;
}

// Returns whether it has recorded a verdict. A pass is recorded only if `last`.
static bool try_sprite(suite *s, tile_survey *survey, tile which, bool named, bool last) {
    const clip *empty = tile_survey_empty(survey, s, which.faces_west);
    const path scene = tile_scene(s, SPRITE_CHECK, which);
    trial t;
    bool drawn = false, recorded = true;
    const bool ready = trial_begin_looking(&t, s, &scene) && empty;
    const bool animated =
        ready && is_animated(&t, empty, named ? NAMED_WATCH_MS : GUESSED_WATCH_MS, &drawn);
    if (t.outcome == OUTCOME_CRASHED) {
        record_if_ended(&t, SPRITE_CHECK, sentence_of("with %c in view", which.character).text);
    } else if (animated && last) {
        record_verdict(&t, SPRITE_CHECK, PASS, "%s is animated while the player stands still",
                       named ? s->options->sprites : (const char[]){which.character, '\0'});
    } else if (animated || !named) {
        recorded = false;
    } else if (t.outcome != OUTCOME_PLAYED) {
        record_if_ended(&t, SPRITE_CHECK, "with a sprite in view");
    } else if (!ready ||
               region_has((region[]){clip_changes(empty)}, t.view.width / 2, t.view.horizon)) {
        record_verdict(&t, SPRITE_CHECK, SKIP,
                       "the sprite's place is hidden, or changes with no sprite in it");
    } else if (drawn) {
        record_broken(
            &t, SPRITE_CHECK, "a sprite is not animated",
            sentence_of(
                "%c did not change, or not for long, in %d seconds, while the player stood still",
                which.character, NAMED_WATCH_MS / 1000));
    } else {
        record_broken(&t, SPRITE_CHECK, "a sprite is not drawn",
                      sentence_of("nothing is drawn for %c, three cells ahead of the player",
                                  which.character));
    }
    trial_end(&t);
    return recorded;
}

// A weapon that moves may be the animated sprite, but a counter or a flicker looks much the same.
static void record_absence(suite *s, tile_survey *survey) {
    const clip *empty = tile_survey_empty(survey, s, false);
    if (empty && 200 * (size_t)clip_changes(empty).count >
                     (size_t)empty->frames[0].width * empty->frames[0].height) {
        suite_record(s, SPRITE_CHECK, NOTE,
                     "part of the window changes by itself, as an animated weapon would, but no "
                     "sprite was found in the map: --sprite names its character");
    } else {
        suite_record(s, SPRITE_CHECK, SKIP,
                     "no animated sprite was found: --sprite names its character");
    }
}

void check_sprite(suite *s, tile_survey *survey) {
    if (!check_begins(s, SPRITE_CHECK, REQUIRES_WALLS)) {
        return;
    }
    for (const char *c = s->options->sprites; c; c++) {
        tile which = {.character = *c};
        if (!tile_find_named(survey, s, SPRITE_CHECK, &which) ||
            try_sprite(s, survey, which, true, !c[1])) {
            return;
        }
    }
    tile_survey_make(survey, s);
    for (const tile *which = survey->tiles; which < survey->tiles + survey->count; which++) {
        if (which->drawn && !which->is_door && try_sprite(s, survey, *which, false, true)) {
            return;
        }
    }
    record_absence(s, survey);
}
