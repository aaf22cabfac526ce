// Finds a minimap without knowing what one looks like. Two scenes differ only behind the player, so
// whatever differs in the window must be a map. That part must then change as the player walks.
#include "internal/count_of.h"
#include "tester/checks/baseline.h"
#include "tester/checks/bonus/clip.h"
#include "tester/checks/bonus/control.h"
#include "tester/checks/bonus/landmarks.h"
#include "tester/checks/bonus/parts.h"
#include "tester/checks/bonus/verdicts.h"
#include "tester/checks/evidence.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

#define MINIMAP_CHECK "bonus/minimap"

enum {
    FRAMES = 3,
    ANIMATION_GAP_MS = 50,
    REACTION_MS = 300,
    STEP_MS = 150,
    LONGEST_WALK_MS = 3000
};
enum { FEWEST_MAP_PIXELS = 12, FEWEST_MARKER_PIXELS = 3, WALL_MARGIN = 3 };

// The walls ahead are far away, so that they leave the corners of the window free.
#define AHEAD HALL "100000000N000000001\n"
#define PILLARS "1001011011101101001\n"
static const char *const maps[] = {AHEAD HALL_ROW HALL_ROW HALL_ROW HALL_ROW HALL_WALL,
                                   AHEAD HALL_ROW PILLARS PILLARS HALL_ROW HALL_WALL};

// Each map is shown twice, since a clock or an animation differs between any two runs.
enum { RUNS = 4 };

typedef struct search {
    suite *suite;
    const char *key; // or NULL
    trial trial;
    clip clips[RUNS]; // of the two maps in turn
} search;

// Some maps show only while their key is held, and others once it is released.
static bool press_key(trial *t, const char *key, const clip *before) {
    const uint32_t reaction_ms = REACTION_MS + t->suite->profile.title_ms / 2;
    for (int down = 1; down >= 0; down--) {
        control_send(t, key, down);
        const uint32_t until = child_age(&t->child) + reaction_ms;
        while (child_age(&t->child) < until && trial_next_frame(t)) {
            if (clip_novelty(before, &t->image.picture) > 0.002) {
                return true;
            }
        }
    }
    return false;
}

// False if the scene does not play, or if the key changes nothing.
static bool film(search *m, int run) {
    const path scene = scene_of_map(m->suite, MINIMAP_CHECK, maps[run % 2]);
    clip *c = &m->clips[run];
    // The second pair is filmed for longer, so that it shows every frame of an animation.
    const int count = run < 2 ? FRAMES : CLIP_FRAMES;
    const uint32_t gap_ms = run < 2 ? 0 : ANIMATION_GAP_MS;
    if (!trial_begin_looking(&m->trial, m->suite, &scene) ||
        !clip_record(c, &m->trial, m->key ? FRAMES : count, m->key ? 0 : gap_ms)) {
        return false;
    }
    return !m->key || (press_key(&m->trial, m->key, c) && trial_wait(&m->trial, STEP_MS) &&
                       clip_record(c, &m->trial, count, gap_ms));
}

// Whether the pixel has a colour that every run of one map shows, and no run of the other.
static bool tells_maps_apart(const search *m, int runs, size_t pixel) {
    for (int map = 0; map < 2; map++) {
        for (int i = 0; i < FRAMES; i++) {
            const uint32_t color = m->clips[map].frames[i].pixels[pixel];
            bool tells = true;
            for (int run = 0; run < runs && tells; run++) {
                tells = clip_shows(&m->clips[run], pixel, color) == (run % 2 == map);
            }
            if (tells) {
                return true;
            }
        }
    }
    return false;
}

static region differences(const search *m, int runs) {
    region found = {0};
    const framebuffer *frame = &m->clips[0].frames[0];
    for (int y = 0; y < (int)frame->height; y++) {
        for (int x = 0; x < (int)frame->width; x++) {
            if (tells_maps_apart(m, runs, (size_t)y * frame->width + (size_t)x)) {
                region_add(&found, x, y);
            }
        }
    }
    return found;
}

// Leaves its last trial running. The region is empty if there is no map.
static region find_map(search *m) {
    region found = {0};
    for (int run = 0; run < RUNS; run++) {
        if (run > 0) {
            trial_end(&m->trial);
        }
        if (!film(m, run) || !clip_fits(&m->clips[0], &m->trial.image.picture)) {
            return (region){0};
        }
        found = run > 0 ? differences(m, run + 1) : found;
        if (run > 0 && found.count < FEWEST_MAP_PIXELS) {
            return (region){0};
        }
    }
    return found;
}

static bool is_wall(const view *v, int x, int y) {
    const column *c = &v->columns[x];
    return c->side != MARK_NONE && y >= c->top - WALL_MARGIN && y < c->bottom + WALL_MARGIN;
}

// The player starts about as far from the pillars as they are deep, on whichever side that is
// drawn.
static int changes_near(const search *m, region map, const view *start) {
    const trial *t = &m->trial;
    const framebuffer *frame = &t->image.picture;
    const int width = map.right - map.left, height = map.bottom - map.top;
    const int margin = 2 * (width < height ? width : height);
    const region near = {map.left - margin, map.top - margin, map.right + margin,
                         map.bottom + margin, 0};
    int count = 0;
    for (int y = 0; y < (int)frame->height; y++) {
        for (int x = 0; x < (int)frame->width; x++) {
            const size_t pixel = (size_t)y * frame->width + (size_t)x;
            count += region_has(&near, x, y) && !is_wall(start, x, y) && !is_wall(&t->view, x, y) &&
                     !clip_shows(&m->clips[1], pixel, frame->pixels[pixel]) &&
                     !clip_shows(&m->clips[3], pixel, frame->pixels[pixel]);
        }
    }
    return count;
}

static bool follows_player(search *m, region map) {
    trial *t = &m->trial;
    const view start = t->view;
    const double height = view_height(&start, 0.3, 0.7);
    for (uint32_t walked = 0; walked < LONGEST_WALK_MS; walked += STEP_MS) {
        if (!trial_move(t, MOVE_FORWARD, STEP_MS) || !trial_next_frame(t) ||
            !clip_fits(&m->clips[0], &t->image.picture)) {
            return false;
        }
        if (changes_near(m, map, &start) >= FEWEST_MARKER_PIXELS) {
            return true;
        }
        if (height > 0 && view_height(&t->view, 0.3, 0.7) > 1.5 * height) {
            return false;
        }
    }
    return false;
}

static void record(search *m, region map) {
    trial *t = &m->trial;
    const char *named = m->suite->options->minimap_key;
    const bool follows = map.count > 0 && follows_player(m, map);
    const sentence shown = m->key ? sentence_of(", shown by %s,", m->key) : (sentence){0};
    if (record_if_ended(t, MINIMAP_CHECK, "while the minimap was tried")) {
        return;
    }
    if (map.count > 0) {
        record_verdict(t, MINIMAP_CHECK, follows ? PASS : NOTE, "a minimap%s follows the map%s",
                       shown.text,
                       follows ? " and the player" : ", but was not seen to follow the player");
    } else if (named) {
        record_broken(t, MINIMAP_CHECK, "the minimap does not show the map",
                      sentence_of("nothing in the window shows the walls behind the player, before "
                                  "or after %s is pressed",
                                  named));
    } else {
        record_verdict(t, MINIMAP_CHECK, SKIP,
                       "no minimap was found, at the start or after M or Tab: --minimap-key names "
                       "another key");
    }
}

void check_minimap(suite *s) {
    if (!check_begins(s, MINIMAP_CHECK, REQUIRES_WALLS)) {
        return;
    }
    // A named key may hide a map that is shown at the start.
    const char *const usual[] = {NULL, "m", "Tab"}, *const named[] = {s->options->minimap_key,
                                                                      NULL};
    const char *const *keys = named[0] ? named : usual;
    const size_t count = named[0] ? COUNT_OF(named) : COUNT_OF(usual);
    search m = {.suite = s};
    bool done = false;
    for (size_t i = 0; !done; i++) {
        m.key = keys[i];
        const region map = find_map(&m);
        done = map.count > 0 || m.trial.outcome == OUTCOME_CRASHED || i + 1 == count;
        if (done) {
            record(&m, map);
        }
        trial_end(&m.trial);
    }
    for (int run = 0; run < RUNS; run++) {
        clip_release(&m.clips[run]);
    }
}
