#include "tester/checks/bonus/tiles.h"

#include "internal/count_of.h"
#include "tester/checks/baseline.h"
#include "tester/checks/bonus/verdicts.h"
#include "tester/checks/bonus/walker.h"
#include "tester/checks/evidence.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

#include <math.h>
#include <string.h>

#define CHARACTERS_CHECK "bonus/characters"

enum { EMPTY_GAP_MS = 120, MOST_FOUND = 5 };

static const char usual_characters[] = "D23PCd94OXMGHTB";
static const char *const door_elements[] = {NULL, "DO", "D", "DR", "DOOR"};

// clang-format off
static const char doorway_map[] =
    HALL
    "111111111?111111111\n"
    HALL_ROW
    HALL_ROW
    "100000000N000000001\n"
    HALL_ROW
    HALL_ROW
    HALL_WALL;
// clang-format on

enum { COLUMNS = sizeof HALL_ROW - 2, ROWS = (sizeof doorway_map - 1) / (COLUMNS + 1) };

// The character goes in afterwards, since it may be one that has a meaning in a pattern.
static void fill_doorway(const path *file, char character) {
    FILE *scene = fopen(file->text, "r+b");
    if (!scene) {
        return; // the failure to write it has been reported
    }
    long doorway = 0;
    for (int c; (c = fgetc(scene)) != EOF;) {
        doorway = c == '?' ? ftell(scene) - 1 : doorway;
    }
    fseek(scene, doorway, SEEK_SET);
    fputc(character, scene);
    workspace_finish(scene, file);
}

// Exchanging rows and columns turns north into west.
path tile_scene(const suite *s, const char *check, tile which) {
    char map[sizeof doorway_map + COLUMNS], *end = map;
    for (int y = 0; y < (which.faces_west ? COLUMNS : ROWS); y++) {
        for (int x = 0; x < (which.faces_west ? ROWS : COLUMNS); x++) {
            const char cell =
                doorway_map[which.faces_west ? x * (COLUMNS + 1) + y : y * (COLUMNS + 1) + x];
            *end++ = cell == 'N' && which.faces_west ? 'W' : cell;
        }
        *end++ = '\n';
    }
    *end = '\0';

    // The door's texture is one that no wall beside it has.
    const sentence element =
        which.element ? sentence_of("%s @%s~\n", which.element, which.faces_west ? "north" : "east")
                      : (sentence){0};
    char pattern[sizeof ELEMENTS + sizeof element.text + sizeof map];
    snprintf(pattern, sizeof pattern, TEXTURES "%s" COLORS "%s", element.text, map);
    const path file = scene_path(s, check, NULL);
    scene_write(s, &file, pattern, NULL, NULL);
    fill_doorway(&file, which.character);
    return file;
}

const clip *tile_survey_empty(tile_survey *survey, suite *s, bool faces_west) {
    clip *empty = &survey->empty[faces_west];
    if (empty->count < CLIP_FRAMES) {
        const path scene = tile_scene(s, "bonus/doorway", (tile){'0', .faces_west = faces_west});
        walker w;
        if (walker_begin(&w, s, &scene) &&
            clip_record(empty, &w.trial, CLIP_FRAMES, EMPTY_GAP_MS)) {
            survey->sees_hall = walker_sees_hall(&w);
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
        for (size_t x = frame->width * 2 / 5; x < frame->width * 3 / 5; x++, all++) {
            novel += !clip_shows(empty, y * frame->width + x, frame->pixels[y * frame->width + x]);
        }
    }
    return 1000 * novel > all;
}

static bool is_like_wall(const view *v) {
    const double side = view_height(v, 0, 0.25), middle = view_height(v, 0.45, 0.55);
    return fabs(middle - side) < side / 20 && v->columns[v->width * 9 / 20].side == view_front(v);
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

static tile *find(tile_survey *survey, char character) {
    for (size_t i = 0; i < survey->count; i++) {
        if (survey->tiles[i].character == character) {
            return &survey->tiles[i];
        }
    }
    return NULL;
}

// An element that is refused without a door is tried only with the two commonest characters.
static void survey_with(tile_survey *survey, suite *s, const char *element) {
    const clip *empty = tile_survey_empty(survey, s, false);
    const bool known =
        !element || outcome_with(s, empty, &(tile){'0', .element = element}) == OUTCOME_PLAYED;
    for (size_t i = 0; i < (known ? strlen(usual_characters) : 2) && survey->count < MOST_FOUND;
         i++) {
        tile which = {usual_characters[i], .element = element};
        if (find(survey, which.character)) {
            continue;
        }
        const outcome o = outcome_with(s, empty, &which);
        if (o == OUTCOME_PLAYED) {
            survey->tiles[survey->count++] = which;
        } else if (o == OUTCOME_CRASHED && !survey->crashes.character) {
            survey->crashes = which;
        }
    }
}

void tile_survey_make(tile_survey *survey, suite *s) {
    bool element_found = false;
    for (size_t i = 0; i < COUNT_OF(door_elements) && !survey->made && !element_found; i++) {
        const size_t before = survey->count;
        survey_with(survey, s, door_elements[i]);
        element_found = door_elements[i] && survey->count > before;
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
    }
    // Once more, for the evidence.
    *which = (tile){.character = character};
    plays(&t, s, check, NULL, which);
    if (t.outcome == OUTCOME_CRASHED) {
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

// False if the crash does not happen again.
static bool record_crash(suite *s, tile which) {
    trial t;
    plays(&t, s, CHARACTERS_CHECK, NULL, &which);
    const bool crashed = t.outcome == OUTCOME_CRASHED;
    if (crashed) {
        record_if_ended(&t, CHARACTERS_CHECK,
                        sentence_of("with %c in the map", which.character).text);
    }
    trial_end(&t);
    return crashed;
}

void check_characters(suite *s, tile_survey *survey) {
    if (!check_begins(s, CHARACTERS_CHECK, REQUIRES_WALLS)) {
        return;
    }
    tile_survey_make(survey, s);
    if (survey->crashes.character && record_crash(s, survey->crashes)) {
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
