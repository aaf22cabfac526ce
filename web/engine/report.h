// What the page is told of a report, when something cannot be loaded.
#pragma once

#include "page.h"

// The message of the first error, or NULL.
const char *first_error(const cub_report *report);
// Answers with that message, if there is one.
void answer_error(const cub_report *report);

bool has_finding(const cub_report *report, const char *code);
