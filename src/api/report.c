// The public calls for reports and rules.
#include "diag/report.h"
#include "diag/levels.h"
#include "sys/default_allocator.h"

cub_status cub_report_create(const cub_allocator *allocator, cub_report **report) {
    arena memory = sys_arena(allocator);
    *report = arena_alloc(&memory, 1, sizeof **report);
    if (!*report) {
        return CUB_NO_MEMORY;
    }
    **report = (cub_report){.memory = memory};
    return CUB_OK;
}

void cub_report_destroy(cub_report *report) {
    if (report) {
        arena_release(&report->memory);
    }
}

const cub_finding *cub_report_finding(const cub_report *report, size_t index) {
    return index < report->count ? &report->entries[index]->finding : NULL;
}

size_t cub_report_total(const cub_report *report, cub_level level) {
    return (size_t)level < COUNT_OF(report->totals) ? report->totals[level] : 0;
}

const cub_excerpt *cub_finding_excerpt(const cub_finding *finding) {
    return &((const entry *)finding)->excerpt;
}

cub_finding_notes cub_finding_notes_of(const cub_finding *finding) {
    const entry *e = (const entry *)finding;
    return (cub_finding_notes){text_string(&e->guess),
                               text_string(&e->absent_path),
                               e->leading_line,
                               text_string(&e->cause_file),
                               e->cause_line,
                               e->cause_column,
                               e->has_fix};
}

const cub_rule *cub_rule_at(size_t index) {
    return index < RULE_COUNT ? &rule_table[index] : NULL;
}

const cub_rule *cub_rule_find(const char *code) {
    return cub_rule_at(rule_named(code));
}

const char *cub_rules_name(cub_rules rules) {
    return (size_t)rules < CUB_RULE_SET_COUNT ? rules_names[rules] : NULL;
}

bool cub_report_suggests_guessing(const cub_report *report) {
    return report->totals[CUB_ERROR] > 0 && !report->is_beyond_guessing;
}
