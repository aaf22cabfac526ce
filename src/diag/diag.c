#include "diag/diag.h"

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
    if (where.line.number > 0) {
        excerpt_draw(e, where.line, where.at);
    }
}

static uint64_t order_of(place where) {
    const source *s = where.source;
    return s->later_level > 0 ? report_order_of_later_level(s->later_level)
           : s->is_legend     ? (uint64_t)s->used_at << 32 | UINT32_MAX
                              : (uint64_t)where.line.number << 32 | offset_of(where);
}

bool diagnose(diag *d, rule r, place where, const char *format, ...) {
    const cub_level level = d->levels.of[r];
    const uint64_t order = order_of(where);
    d->errors += level == CUB_ERROR;
    d->latest = level != CUB_ALLOW && d->report ? report_add(d->report, level, order) : NULL;
    if (d->latest) {
        d->latest->finding.code = rule_table[r].code;
        locate(d->latest, where);
        va_list arguments;
        va_start(arguments, format);
        add_safely(&d->latest->message, format, arguments);
        va_end(arguments);
    }
    return level == CUB_ERROR;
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
