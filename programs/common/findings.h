// Prints a report as a compiler would:
//
//     maze.cub:6:7: error[color-range]: green is 256, but the largest value is 255
//        6 | C 255,256,0
//          |       ^^^ use a number from 0 to 255
#pragma once

#include "cub3d.h"

#include <stdio.h>

// For a report that cub_report_suggests_guessing.
#define GUESS_HINT "--guess would play it as it is, and say what it guessed"

// "error" or "warning".
const char *findings_severity(cub_level level);

// How many findings the report counted but did not keep.
size_t findings_dropped(const cub_report *report);

// Each finding with its excerpt and its help, and a blank line between one and the next.
void findings_print(FILE *stream, const cub_report *report);

// The first line of each.
void findings_print_short(FILE *stream, const cub_report *report);
