// The findings of one file, kept in file order. However many there are, it holds only the first
// few, so a hostile file costs no memory and little time.
#pragma once

#include "base/limits.h"
#include "base/string_builder.h"
#include "cub3d_internal.h"

// Findings are sorted by their place in the scene, and then by their place in a legend.
typedef struct sort_key {
    uint64_t in_scene, in_legend;
} sort_key;

typedef struct entry {
    cub_finding finding; // first, so that a finding leads back to its entry
    cub_excerpt excerpt;
    sort_key order;
    text file, message, help, above, caret, below;
    bool is_guess, is_finished, has_fix;
    text guess;                   // joins the message when the report is finished
    text absent_path, cause_file; // see cub_finding_notes
    uint32_t leading_line, cause_line, cause_column;
} entry;

struct cub_report {
    arena memory;
    entry *entries[LIMIT_FINDINGS];
    size_t count;
    size_t totals[CUB_ERROR + 1];
    bool is_beyond_guessing; // it has an error that guessing would not mend
};

void report_clear(cub_report *report);

// Counts a finding. If it is one of those to keep, returns an entry for the caller to fill.
entry *report_add(cub_report *report, cub_level level, sort_key order);

// The findings of later levels come after all of the scene's own.
static inline sort_key report_order_of_later_level(uint32_t level) {
    return (sort_key){(uint64_t)UINT32_MAX << 32 | level, 0};
}

// Copies of a report's findings of one severity, which outlast it.
typedef struct kept_findings {
    cub_level level;
    entry *items;
    size_t count, omitted;
} kept_findings;

kept_findings report_keep(const cub_report *report, cub_level level, arena *storage);

// Adds copies of a later level's findings, and counts those that were omitted. Levels that share a
// legend share its findings too, and those are added once.
void report_add_later(cub_report *report, const kept_findings *kept, uint32_t level);

// Notes the scene's line that leads to a later level, in each finding of that level.
void report_set_leading_line(cub_report *report, uint32_t level, uint32_t line);

// Points every finding at its finished texts.
void report_finish(cub_report *report);
