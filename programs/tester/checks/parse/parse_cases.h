// The scenes that try a parser. Each is the plain scene with one piece replaced, so a bad one has
// exactly one fault, and the plain scene is its twin unless it names another. Whether a scene must
// be played or rejected is not written here: our checker says so, under the user's rules.
#pragma once

#include "tester/fixtures/scenes.h"

typedef enum special_case {
    CASE_NOTHING,
    CASE_BONUS,     // a program with the bonus part may well accept it
    CASE_UNCLEAR,   // the assignment demands neither answer, whatever the rules say
    CASE_ABSENT,    // the scene's file
    CASE_FOLDER,    // in the scene's place
    CASE_FORBIDDEN, // to read the scene
} special_case;

typedef struct parse_case {
    const char *code; // the rule that it breaks, or NULL
    const char *variant;
    const char *what; // follows "a scene with"
    const char *from, *to;
    const char *twin; // takes the place of `to`
    const char *file; // the scene's name
    special_case special_case;
    bool open;            // the assignment demands neither answer; rules that the user chooses may
    uint32_t contradicts; // these traits of a form
} parse_case;

// NULL after the last.
const parse_case *parse_case_at(size_t index);

// Such as "parse/color-range/256", with `group` in the place of "parse".
sentence parse_case_name(const parse_case *c, const char *group);

path parse_case_write(const suite *s, const parse_case *c, bool twin);
