// Chooses the characters to try as doors, and gives the verdict.
#include "tester/checks/baseline.h"
#include "tester/checks/bonus/control.h"
#include "tester/checks/bonus/door_trial.h"
#include "tester/checks/bonus/parts.h"
#include "tester/checks/bonus/verdicts.h"
#include "tester/checks/evidence.h"

#include <string.h>

#define DOOR_CHECK "bonus/door"

enum { MOST_GUESSES = 2 };

static sentence describe_control(const char *control, const char *automatic) {
    return strcmp(control, CONTROL_WALK) == 0 ? sentence_of("%s", automatic)
                                              : sentence_of("with %s", control);
}

// A door that has opened is a door, whether or not the user named it.
static bool is_failure(const suite *s, const door_trial *d, door_result r) {
    const settings *o = s->options;
    switch (r) {
    case DOOR_STILL_BLOCKS:
        return true;
    case DOOR_NEVER_CLOSES:
        return o->doors || (o->door_key && d->opener);
    case DOOR_NOT_SOLID:
    case DOOR_NEVER_OPENS:
        return o->doors && o->door_key;
    default:
        return false;
    }
}

static void record(const door_trial *d, door_result r, char character) {
    const trial *t = &d->walker.trial;
    const char *key = t->suite->options->door_key;
    if (record_if_ended(t, DOOR_CHECK,
                        sentence_of("while %c was tried as a door", character).text)) {
        return;
    }
    const sentence opens =
        d->opener ? describe_control(d->opener, "as the player walks up") : (sentence){0};
    const char *cause = NULL;
    sentence detail;
    switch (r) {
    case DOOR_WORKS:
        record_verdict(t, DOOR_CHECK, PASS,
                       "the door %c opens %s, lets the player through, and closes %s", character,
                       opens.text, describe_control(d->closer, "by itself").text);
        return;
    case DOOR_UNCLEAR:
        record_verdict(t, DOOR_CHECK, SKIP,
                       "the player could not be followed to the door %c and through it", character);
        return;
    case DOOR_NOT_DRAWN:
        detail = sentence_of("the hall can be seen through %c, so it cannot be told when it opens: "
                             "--door takes the character for a shut door",
                             character);
        break;
    case DOOR_NOT_SOLID:
        cause = "a shut door does not stop the player";
        detail = sentence_of("the player walks through %c, which was not seen to open", character);
        break;
    case DOOR_NEVER_OPENS:
        cause = "a door does not open";
        detail = key ? sentence_of("%c stops the player, but does not open %s", character,
                                   describe_control(key, "as the player walks up").text)
                     : sentence_of("%c stops the player, but none of the usual keys opens it: "
                                   "--door-key names another",
                                   character);
        break;
    case DOOR_STILL_BLOCKS:
        cause = "an open door stops the player";
        detail =
            sentence_of("the door %c opens %s, but still stops the player", character, opens.text);
        break;
    case DOOR_NEVER_CLOSES:
        cause = "a door does not close";
        detail =
            sentence_of("%c opens %s, but does not close with a key, or when the player walks away",
                        character, opens.text);
        break;
    }
    if (is_failure(t->suite, d, r)) {
        record_broken(t, DOOR_CHECK, cause, detail);
    } else {
        record_verdict(t, DOOR_CHECK, NOTE, "%s", detail.text);
    }
}

// These results may come from bad timing, so they count only if they happen again.
static door_result try_twice(door_trial *d, suite *s, tile which) {
    const path scene = tile_scene(s, DOOR_CHECK, which);
    const door_result first = door_try(d, s, &scene);
    if (d->walker.trial.outcome != OUTCOME_PLAYED ||
        !(is_failure(s, d, first) || first == DOOR_UNCLEAR || first == DOOR_NOT_SOLID)) {
        return first;
    }
    trial_end(&d->walker.trial);
    const door_result second = door_try(d, s, &scene);
    return second == first || !is_failure(s, d, second) ? second : DOOR_UNCLEAR;
}

static void check_named(suite *s, tile_survey *survey) {
    bool done = false;
    for (const char *c = s->options->doors; !done; c++) {
        tile which = {.character = *c};
        if (!tile_find_named(survey, s, DOOR_CHECK, &which)) {
            return;
        }
        door_trial d;
        const door_result r = try_twice(&d, s, which);
        done = r != DOOR_WORKS || d.walker.trial.outcome != OUTCOME_PLAYED || !c[1];
        if (done) {
            record(&d, r, *c);
        }
        trial_end(&d.walker.trial);
    }
}

// A sprite that is picked up also clears the way, so that alone does not make a door.
static bool is_door(const door_trial *d, door_result r) {
    return d->opener && (r == DOOR_WORKS || strcmp(d->opener, CONTROL_WALK) != 0);
}

// Why a character that may be a door was not taken for one, to begin a sentence. It may be empty.
static sentence describe_doubt(door_result r, char character) {
    if (r == DOOR_NEVER_OPENS) {
        return sentence_of("%c stops the player but did not open, so ", character);
    }
    return r == DOOR_UNCLEAR ? sentence_of("the walk to %c could not be followed, so ", character)
                             : (sentence){0};
}

static void check_usual(suite *s, tile_survey *survey) {
    tile_survey_make(survey, s);
    const char *sprites = s->options->sprites ? s->options->sprites : "";
    sentence doubt = {0};
    int guesses = 0;
    for (tile *which = survey->tiles;
         which < survey->tiles + survey->count && guesses < MOST_GUESSES; which++) {
        if (!which->drawn || (which->like_wall && guesses > 0) ||
            strchr(sprites, which->character)) {
            continue;
        }
        door_trial d;
        const door_result r = try_twice(&d, s, *which);
        which->is_door = is_door(&d, r);
        const bool done = which->is_door || d.walker.trial.outcome == OUTCOME_CRASHED;
        if (done) {
            record(&d, r, which->character);
        }
        trial_end(&d.walker.trial);
        if (done) {
            return;
        }
        guesses += r != DOOR_NOT_DRAWN;
        doubt = doubt.text[0] ? doubt : describe_doubt(r, which->character);
    }
    suite_record(s, DOOR_CHECK, SKIP,
                 sentence_of("%sno door was found: --door names its character, --door-key its key, "
                             "and --header an element that it needs",
                             doubt.text)
                     .text);
}

void check_door(suite *s, tile_survey *survey) {
    if (!check_begins(s, DOOR_CHECK, REQUIRES_WALLS)) {
        return;
    }
    if (!tile_survey_empty(survey, s, false) || !survey->sees_hall) {
        suite_record(s, DOOR_CHECK, SKIP,
                     "the far wall could not be seen through an empty doorway");
    } else if (s->options->doors) {
        check_named(s, survey);
    } else {
        check_usual(s, survey);
    }
}
