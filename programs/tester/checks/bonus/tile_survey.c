#include "tester/checks/bonus/tile_survey.h"

#include "internal/count_of.h"
#include "tester/checks/baseline.h"
#include "tester/checks/bonus/verdicts.h"
#include "tester/checks/bonus/walker.h"
#include "tester/checks/evidence.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

#include <math.h>
#include <string.h>

#define CHARACTERS_CHECK "bonus/characters"

enum { EMPTY_GAP_MS = 50 };

static const char usual_characters[] = "D23PCd94OXMGHTB";
static const char *const door_elements[] = {NULL, "DO", "D", "DR", "DOOR"};

const clip *tile_survey_empty(tile_survey *survey, suite *s, bool faces_west) {
    clip *empty = &survey->empty[faces_west];
    if (empty->count < CLIP_FRAMES) {
        const path scene = tile_scene(s, "bonus/doorway", (tile){'0', .faces_west = faces_west});
        walker w;
        if (walker_begin(&w, s, &scene) &&
            clip_record(empty, &w.trial, CLIP_FRAMES, EMPTY_GAP_MS)) {
            survey->sees_hall |= walker_face_doorway(&w) && walker_sees_hall(&w);
        }
        trial_end(&w.trial);
    }
    return empty->count == CLIP_FRAMES ? empty : NULL;
}

// Only the middle is compared, since a minimap shows the character too.
static bool is_drawn(const clip *empty, const framebuffer *frame) {
    if (!empty || !clip_fits(empty, frame)) {
        return true;
    }
    size_t novel = 0, all = 0;
    for (size_t y = frame->height / 4; y < frame->height * 3 / 4; y++) {
        for (size_t x = frame->width * 3 / 10; x < frame->width * 7 / 10; x++, all++) {
            novel += !clip_shows(empty, y * frame->width + x, frame->pixels[y * frame->width + x]);
        }
    }
    return 1000 * novel > all;
}

static bool is_like_wall(const view *v) {
    const landmarks near = landmarks_read(v);
    return fabs(landmarks_height_ahead(&near, v) - near.height) < near.height / 20;
}

// Leaves the trial for the caller to end.
static bool plays(trial *t, suite *s, const char *check, const clip *empty, tile *which) {
    const path scene = tile_scene(s, check, *which);
    trial_begin(t, s, &scene, (launch_options){0});
    if (t->outcome != OUTCOME_PLAYED || !trial_settle(t)) {
        return false;
    }
    which->drawn = is_drawn(empty, &t->image.picture);
    which->like_wall = is_like_wall(&t->view);
    return true;
}

static outcome outcome_with(suite *s, const clip *empty, tile *which) {
    trial t;
    plays(&t, s, CHARACTERS_CHECK, empty, which);
    trial_end(&t);
    return t.outcome;
}

static bool is_fatal(outcome o) {
    return o == OUTCOME_CRASHED || o == OUTCOME_HUNG;
}

static tile *find(tile_survey *survey, char character) {
    for (size_t i = 0; i < survey->count; i++) {
        if (survey->tiles[i].character == character) {
            return &survey->tiles[i];
        }
    }
    return NULL;
}

// A program that hangs on one character would take a long time over them all.
static bool is_over(const tile_survey *survey) {
    return survey->count == MAX_TILES || survey->hung;
}

// An element that is refused without a door is tried only with the two commonest characters.
static void survey_with(tile_survey *survey, suite *s, const char *element) {
    const clip *empty = tile_survey_empty(survey, s, false);
    const bool known =
        !element || outcome_with(s, empty, &(tile){'0', .element = element}) == OUTCOME_PLAYED;
    for (size_t i = 0; i < (known ? strlen(usual_characters) : 2) && !is_over(survey); i++) {
        tile which = {usual_characters[i], .element = element};
        if (find(survey, which.character)) {
            continue;
        }
        const outcome o = outcome_with(s, empty, &which);
        if (o == OUTCOME_PLAYED) {
            survey->tiles[survey->count++] = which;
        } else if (is_fatal(o) && !survey->fatal.character) {
            survey->fatal = which;
        }
        survey->hung = o == OUTCOME_HUNG;
    }
}

void tile_survey_make(tile_survey *survey, suite *s) {
    bool door_found = false;
    for (size_t i = 0;
         i < COUNT_OF(door_elements) && !survey->made && !door_found && !is_over(survey); i++) {
        const size_t before = survey->count;
        survey_with(survey, s, door_elements[i]);
        const tile *usual = find(survey, 'D');
        door_found = door_elements[i] ? survey->count > before : usual && usual->drawn;
    }
    survey->made = true;
}

void tile_survey_release(tile_survey *survey) {
    clip_release(&survey->empty[0]);
    clip_release(&survey->empty[1]);
}

bool tile_find_named(tile_survey *survey, suite *s, const char *check, tile *which) {
    const char character = which->character;
    trial t;
    for (size_t i = 0; i < 2 * COUNT_OF(door_elements); i++) {
        *which = (tile){character, door_elements[i % COUNT_OF(door_elements)],
                        .faces_west = i >= COUNT_OF(door_elements)};
        const bool played =
            plays(&t, s, check, tile_survey_empty(survey, s, which->faces_west), which);
        trial_end(&t);
        if (played) {
            return true;
        }
        if (t.outcome == OUTCOME_HUNG) {
            break;
        }
    }
    // Once more, for the evidence.
    *which = (tile){.character = character};
    plays(&t, s, check, NULL, which);
    if (is_fatal(t.outcome)) {
        record_if_ended(&t, check, sentence_of("with %c in the map", character).text);
    } else {
        record_broken(&t, check, "a character that an option names is refused in the map",
                      sentence_of("%s: the map has %c between two walls; if that needs an element, "
                                  "give it with --header",
                                  describe_refusal(&t).text, character));
    }
    trial_end(&t);
    return false;
}

// False if it does not happen again.
static bool record_fatal(suite *s, tile which) {
    trial t;
    plays(&t, s, CHARACTERS_CHECK, NULL, &which);
    const bool fatal = is_fatal(t.outcome);
    if (fatal) {
        record_if_ended(&t, CHARACTERS_CHECK,
                        sentence_of("with %c in the map", which.character).text);
    }
    trial_end(&t);
    return fatal;
}

void check_characters(suite *s, tile_survey *survey) {
    if (!check_begins(s, CHARACTERS_CHECK, REQUIRES_WALLS)) {
        return;
    }
    tile_survey_make(survey, s);
    if (survey->fatal.character && record_fatal(s, survey->fatal)) {
        return;
    }
    sentence played = {"none"};
    for (size_t i = 0; i < survey->count; i++) {
        const tile *which = &survey->tiles[i];
        played = sentence_of("%s%s%c%s%s", i ? played.text : "", i ? ", " : "", which->character,
                             which->element ? " with the element " : "",
                             which->element ? which->element : "");
    }
    suite_record(
        s, CHARACTERS_CHECK, PASS,
        sentence_of("no crash with the usual characters for doors and sprites; it plays %s",
                    played.text)
            .text);
}
