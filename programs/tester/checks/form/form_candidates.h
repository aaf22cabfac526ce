// The forms to try when the plain one does not play, the likeliest first.
//
// A form makes one choice on each of several axes, and each choice has a cost. The cheapest form
// that has not been tried comes next, so single changes come before combinations.
#pragma once

#include "tester/fixtures/form.h"

enum { FORM_AXES = 7, MOST_CHOICES = 7, MOST_CANDIDATES = 100 };

typedef struct form_candidates {
    bool favoured[FORM_AXES][MOST_CHOICES]; // these cost half
    uint32_t tried[MOST_CANDIDATES];
    size_t count;
} form_candidates;

// Start with all zeros. False after the last.
bool candidates_next(form_candidates *c, scene_form *form);

// The latest form drew a new answer from the program. It may have got past one refusal and met the
// next, so its choices are now combined with others sooner.
void candidates_favour_latest(form_candidates *c);
