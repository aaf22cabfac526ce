#include "diag/diag.h"

#include <assert.h>

#include "base/utf8.h"
#include "diag/excerpt.h"

__attribute__((format(printf, 2, 0))) static void add_safely(text *out, const char *format,
                                                             va_list arguments) {
    text raw = {.storage = out->storage};
    text_add_formatv(&raw, format, arguments);
    text_add_printable(out, text_span(&raw));
    text_release(&raw);
}

static size_t offset_of(place where) {
    return where.line.number > 0 ? (size_t)(where.at.start - where.line.text.start) : 0;
}

static void locate(entry *e, place where) {
    text_add(&e->file, span_of(where.source->path));
    e->finding.line = MAX(where.line.number, 1);
    e->finding.column = 1 + (uint32_t)utf8_length((span){where.line.text.start, offset_of(where)});
    e->excerpt.end_column = e->finding.column + (uint32_t)utf8_length(where.at);
    e->leading_line = where.source->used_at;
    if (where.line.number > 0) {
        excerpt_draw(e, where.line, where.at);
    }
}

static sort_key order_of(place where) {
    enum { BITS = 27 }; // for an offset in a line; a line number takes one more
    static_assert(LIMIT_FILE_BYTES <= 1 << BITS && LIMIT_LEGENDS < 1 << (63 - 2 * BITS),
                  "they fit");
    const source *s = where.source;
    if (s->later_level > 0) {
        return report_order_of_later_level(s->later_level);
    }
    if (!s->is_legend) {
        return (sort_key){(uint64_t)where.line.number << 32 | offset_of(where), 0};
    }
    const uint64_t line_key = (uint64_t)s->legend_number << (BITS + 1) | where.line.number;
    return (sort_key){(uint64_t)s->used_at << 32 | UINT32_MAX,
                      (line_key << BITS) + offset_of(where)};
}

__attribute__((format(printf, 5, 0))) static bool add_finding(diag *d, cub_report *report, rule r,
                                                              place where, const char *format,
                                                              va_list arguments) {
    const bool is_error = d->levels.of[r] == CUB_ERROR;
    const bool is_guess = is_error && d->guess && rule_can_be_guessed(r);
    const cub_level level = is_guess ? d->levels.of_guesses : d->levels.of[r];
    const sort_key order = order_of(where);
    d->errors += level == CUB_ERROR;
    d->guesses += is_guess;
    if (level == CUB_ERROR && (!rule_can_be_guessed(r) || d->levels.of_guesses == CUB_ERROR)) {
        diag_rule_out_guessing(d);
    }
    d->latest = level != CUB_ALLOW && report ? report_add(report, level, order) : NULL;
    if (d->latest) {
        d->latest->finding.code = rule_table[r].code;
        locate(d->latest, where);
        add_safely(&d->latest->message, format, arguments);
    }
    if (d->latest && is_guess) {
        // The readers go on after a disputed rule, as they would under rules that allow it.
        const bool is_accepted = rule_table[r].disputed && r != RULE_ELEMENT_UNKNOWN;
        d->latest->is_guess = true;
        text_add(&d->latest->guess, span_of(is_accepted ? "it is accepted" : d->guess));
    }
    return is_error;
}

bool diagnose(diag *d, rule r, place where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const bool is_error = add_finding(d, d->report, r, where, format, arguments);
    va_end(arguments);
    return is_error;
}

void diagnose_absent(diag *d, rule r, place where, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_finding(d, path && d->absent ? d->absent : d->report, r, where, format, arguments);
    va_end(arguments);
    if (d->latest && path) {
        text_add(&d->latest->absent_path, span_of(path));
    }
}

void guessed(diag *d, const char *format, ...) {
    if (d->latest && d->latest->is_guess) {
        text_cut(&d->latest->guess, 0);
        va_list arguments;
        va_start(arguments, format);
        add_safely(&d->latest->guess, format, arguments);
        va_end(arguments);
    }
}

void diag_rule_out_guessing(diag *d) {
    if (d->report) {
        d->report->is_beyond_guessing = true;
    }
}

void cite(diag *d, place other, place from) {
    if (!d->latest) {
        return;
    }
    text_add_format(&d->latest->message, " on line %u", other.line.number);
    if (other.source != from.source) {
        text_add(&d->latest->message, span_of(" of "));
        text_add_printable(&d->latest->message, span_of(other.source->path));
    }
}

void advise(diag *d, const char *format, ...) {
    if (d->latest) {
        va_list arguments;
        va_start(arguments, format);
        add_safely(&d->latest->help, format, arguments);
        va_end(arguments);
    }
}
