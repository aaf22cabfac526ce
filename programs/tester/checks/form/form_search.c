#include "tester/checks/form/form_search.h"

#include "common/stopwatch.h"
#include "internal/count_of.h"
#include "tester/checks/form/form_attempt.h"
#include "tester/checks/form/form_candidates.h"
#include "tester/fixtures/textures.h"
#include "tester/system/interrupt.h"

#include <string.h>

// Each of the first two steps stops after this many of the user's timeouts.
enum { TIMEOUTS_TO_PLAY = 4, TIMEOUTS_FOR_SIZE = 2, MOST_HANGS = 10 };

typedef struct search {
    suite *suite;
    FILE *log;
    size_t attempts, hangs;
    attempt best;
    sentence answers[MOST_CANDIDATES]; // the different ones so far
    size_t answer_count;
} search;

static uint64_t deadline_after(const search *h, uint32_t timeouts) {
    return stopwatch_now() +
           (uint64_t)timeouts * suite_timeout_ms(h->suite) * NANOSECONDS_PER_MILLISECOND;
}

static bool is_before(uint64_t deadline) {
    return stopwatch_now() < deadline && !interrupted();
}

static bool is_new_answer(search *h, const profile *p) {
    for (size_t i = 0; i < h->answer_count; i++) {
        if (strcmp(h->answers[i].text, p->description.text) == 0) {
            return false;
        }
    }
    if (h->answer_count < COUNT_OF(h->answers)) {
        h->answers[h->answer_count++] = p->description;
    }
    return true;
}

// Once the program has hung, a form gets the long wait only if a window opens during a short one.
// Returns whether the program answered as it had not before.
static bool try_form(search *h, scene_form form) {
    attempt a = {.opened_window = true};
    if (h->hangs > 0) {
        a = attempt_quickly(h->suite, form, &(profile){.known = true, .draws = true});
    }
    if (a.opened_window &&
        (h->hangs == 0 || a.quality > PLAY_NONE || a.profile.outcome == OUTCOME_HUNG)) {
        a = attempt_patiently(h->suite, form);
    }
    h->hangs += a.profile.outcome == OUTCOME_HUNG;
    if (h->attempts++ == 0 || a.quality > h->best.quality) {
        h->best = a;
    }
    if (h->log) {
        fprintf(h->log, "%zu. %s\n   %s\n", h->attempts, form_summarize(&form).text,
                a.profile.description.text);
    }
    return is_new_answer(h, &a.profile);
}

static void find_any_that_plays(search *h) {
    const uint64_t deadline = deadline_after(h, TIMEOUTS_TO_PLAY);
    // Every program on MLX42 needs this, and most need nothing else.
    if (h->hangs == 0) {
        try_form(h, (scene_form){.format = TEXTURE_PNG});
    }
    for (texture_format format = TEXTURE_XPM; format <= TEXTURE_PNG; format++) {
        for (uint32_t door = FORM_DOOR_DO; door <= FORM_DOOR_D; door <<= 1) {
            if (h->best.quality == PLAY_NONE && h->hangs == 0) {
                try_form(h, (scene_form){.format = format, .traits = door});
            }
        }
    }
    form_candidates candidates = {0};
    scene_form form;
    while (h->best.quality == PLAY_NONE && h->hangs < MOST_HANGS && is_before(deadline) &&
           candidates_next(&candidates, &form)) {
        const bool tried =
            form.traits == 0 && form.format <= (h->hangs ? TEXTURE_XPM : TEXTURE_PNG);
        if (!tried && try_form(h, form)) {
            candidates_favour_latest(&candidates);
        }
    }
}

// A program that assumes one size may draw any other as noise, without crashing.
static void find_texture_size(search *h) {
    static const uint32_t sizes[] = {128, 256, 512, 32, 100};
    const uint64_t deadline = deadline_after(h, TIMEOUTS_FOR_SIZE);
    const profile first = h->best.profile;
    scene_form form = first.form;
    form.traits |= FORM_TEXTURE_SIZE;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (h->best.quality == PLAY_WHOLE_WALLS || !is_before(deadline)) {
            return;
        }
        form.texture_size = sizes[i];
        const attempt a = first.shows_walls ? attempt_quickly(h->suite, form, &first)
                                            : attempt_patiently(h->suite, form);
        if (a.quality > h->best.quality && first.shows_walls) {
            h->best.quality = a.quality;
            h->best.profile.form = form;
        } else if (a.quality > h->best.quality) {
            h->best = a;
        }
    }
}

static bool try_without(search *h, uint32_t traits) {
    scene_form form = h->best.profile.form;
    if (!(form.traits & traits) || interrupted()) {
        return true;
    }
    form.traits &= ~traits;
    const bool plays = attempt_quickly(h->suite, form, &h->best.profile).quality >= h->best.quality;
    if (plays) {
        h->best.profile.form = form;
    }
    return plays;
}

// Whole groups go first, which saves most of the attempts.
static void drop_needless_traits(search *h) {
    static const uint32_t groups[] = {
        FORM_XPM_FLAVOUR, FORM_MAP_SHAPE, FORM_TEXTURE_PATH,  FORM_SCENE_PATH,   FORM_ENDING,
        FORM_BLANK_LINES, FORM_ORDER,     FORM_ELEMENTS_2020, FORM_TEXTURE_SIZE,
    };
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        if (try_without(h, groups[i])) {
            continue;
        }
        for (uint32_t trait = 1; trait <= groups[i]; trait <<= 1) {
            const uint32_t left = h->best.profile.form.traits & groups[i];
            if (left & trait && left != trait) {
                try_without(h, trait);
            }
        }
    }
}

size_t form_search(suite *s, FILE *log) {
    search h = {.suite = s, .log = log};
    try_form(&h, (scene_form){0});
    if (s->x11.display && h.best.quality == PLAY_NONE) {
        find_any_that_plays(&h);
    }
    if (h.best.quality > PLAY_NONE) {
        find_texture_size(&h);
        drop_needless_traits(&h);
    }
    s->profile = h.best.profile;
    form_use(s, s->profile.form);
    const texture_style style = form_texture_style(&s->profile.form);
    textures_write_others(&s->workspace, &style);
    return h.attempts;
}
