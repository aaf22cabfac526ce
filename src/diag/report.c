#include "diag/report.h"

static void remove_at(cub_report *report, size_t index) {
    entry *e = report->entries[index];
    text *const texts[] = {&e->file,  &e->message, &e->help,        &e->above,     &e->caret,
                           &e->below, &e->guess,   &e->absent_path, &e->cause_file};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_release(texts[i]);
    }
    arena_free(&report->memory, e);
    report->count--;
    for (size_t i = index; i < report->count; i++) {
        report->entries[i] = report->entries[i + 1];
    }
}

void report_clear(cub_report *report) {
    while (report->count > 0) {
        remove_at(report, report->count - 1);
    }
    *report = (cub_report){.memory = report->memory};
    report->memory.failed = false;
}

// The last warning, or else the last error. A verdict of "invalid" must never come with nothing
// but warnings.
static size_t least_important(const cub_report *report) {
    const bool all_errors = report->totals[CUB_ERROR] >= LIMIT_FINDINGS;
    size_t index = report->count - 1;
    while (!all_errors && report->entries[index]->finding.level == CUB_ERROR && index > 0) {
        index--;
    }
    return index;
}

static bool precedes(sort_key a, sort_key b) {
    return a.in_scene != b.in_scene ? a.in_scene < b.in_scene : a.in_legend < b.in_legend;
}

static bool make_room(cub_report *report, cub_level level, sort_key order) {
    if (report->count < LIMIT_FINDINGS) {
        return true;
    }
    const size_t index = least_important(report);
    const entry *weakest = report->entries[index];
    if (level == weakest->finding.level ? !precedes(order, weakest->order)
                                        : level < weakest->finding.level) {
        return false;
    }
    remove_at(report, index);
    return true;
}

entry *report_add(cub_report *report, cub_level level, sort_key order) {
    const bool keep = make_room(report, level, order);
    report->totals[level]++;
    entry *e = keep ? arena_alloc(&report->memory, 1, sizeof *e) : NULL;
    if (!e) {
        return NULL;
    }
    const text empty = {.storage = &report->memory};
    *e = (entry){{.level = level},
                 {0},
                 order,
                 empty,
                 empty,
                 empty,
                 empty,
                 empty,
                 empty,
                 .guess = empty,
                 .absent_path = empty,
                 .cause_file = empty};
    size_t index = report->count++;
    for (; index > 0 && precedes(order, report->entries[index - 1]->order); index--) {
        report->entries[index] = report->entries[index - 1];
    }
    report->entries[index] = e;
    return e;
}

static text text_copy_of(const text *from, arena *storage) {
    text copy = {.storage = storage};
    text_add(&copy, text_span(from));
    return copy;
}

// The copy keeps its texts in `storage`. Its finding points to them once its report is finished.
static void entry_copy(entry *to, const entry *from, arena *storage) {
    *to = *from;
    to->file = text_copy_of(&from->file, storage);
    to->message = text_copy_of(&from->message, storage);
    to->help = text_copy_of(&from->help, storage);
    to->above = text_copy_of(&from->above, storage);
    to->caret = text_copy_of(&from->caret, storage);
    to->below = text_copy_of(&from->below, storage);
    to->guess = text_copy_of(&from->guess, storage);
    to->absent_path = text_copy_of(&from->absent_path, storage);
    to->cause_file = text_copy_of(&from->cause_file, storage);
}

kept_findings report_keep(const cub_report *report, cub_level level, arena *storage) {
    const size_t total = report->totals[level];
    kept_findings kept = {
        level, .items = total > 0 ? arena_alloc(storage, report->count, sizeof(entry)) : NULL};
    for (size_t i = 0; kept.items && i < report->count; i++) {
        if (report->entries[i]->finding.level == level) {
            entry_copy(&kept.items[kept.count++], report->entries[i], storage);
        }
    }
    kept.omitted = total - kept.count;
    return kept;
}

static bool has_entry(const cub_report *report, const entry *wanted) {
    const cub_finding *w = &wanted->finding;
    for (size_t i = 0; i < report->count; i++) {
        const entry *e = report->entries[i];
        if (e->finding.code == w->code && e->finding.line == w->line &&
            e->finding.column == w->column &&
            span_equals(text_span(&e->file), text_string(&wanted->file))) {
            return true;
        }
    }
    return false;
}

void report_add_later(cub_report *report, const kept_findings *kept, uint32_t level) {
    const sort_key order = report_order_of_later_level(level);
    for (size_t i = 0; i < kept->count; i++) {
        const entry *from = &kept->items[i];
        entry *e = has_entry(report, from) ? NULL : report_add(report, kept->level, order);
        if (e) {
            entry_copy(e, from, &report->memory);
            e->order = order;
        }
    }
    report->totals[kept->level] += kept->omitted;
}

void report_set_leading_line(cub_report *report, uint32_t level, uint32_t line) {
    for (size_t i = 0; i < report->count; i++) {
        if (report->entries[i]->order.in_scene == report_order_of_later_level(level).in_scene) {
            report->entries[i]->leading_line = line;
        }
    }
}

void report_finish(cub_report *report) {
    for (size_t i = 0; i < report->count; i++) {
        entry *e = report->entries[i];
        if (e->guess.length > 0 && !e->is_finished) {
            text_add_format(&e->message, "; guess: %s", text_string(&e->guess));
        }
        e->is_finished = true;
        e->finding.file = text_string(&e->file);
        e->finding.message = text_string(&e->message);
        e->finding.help = text_string(&e->help);
        e->excerpt.above = text_string(&e->above);
        e->excerpt.caret = text_string(&e->caret);
        e->excerpt.below = text_string(&e->below);
    }
}
