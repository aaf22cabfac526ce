#include "format/parse/markdown_fence.h"

#include "format/parse/line_shape.h"

// A map may be walled with the same character, and the next line then shows it.
bool fence_is_above_map(span content, lines after) {
    const char mark = *span_trim(content).start;
    if ((mark != '`' && mark != '~') || !line_shape_is_fence(content, mark)) {
        return false;
    }
    line next = {span_of(""), 0};
    lines_next(&after, &next);
    const span below = span_trim(next.text);
    const bool needs_wall = line_shape_starts_with_cell(below) && span_has_any(below, "0NSEW");
    return below.length == 0 || (*below.start != mark && !(mark == '~' && needs_wall));
}

// With more than one pair, or with nothing between the two, some may be rows.
static bool has_one_pair_at_most(span whole) {
    size_t count = 0;
    uint32_t previous = 0;
    lines cursor = lines_of(whole);
    for (line each; lines_next(&cursor, &each);) {
        const span content = span_trim(each.text);
        if (span_starts_with(content, "```") || span_starts_with(content, "~~~")) {
            if (++count > 2 || (count == 2 && each.number == previous + 1)) {
                return false;
            }
            previous = each.number;
        }
    }
    return true;
}

void fence_reject(loader *l, fences *seen, place whole, rule broken) {
    const span marks = span_trim(whole.at);
    if (!seen->is_counted) {
        seen->is_counted = true;
        seen->may_delete = has_one_pair_at_most(l->source.text);
    }
    if (seen->open == *marks.start) {
        seen->open = '\0';
        l->diag.latest = NULL; // there is no finding to give advice to
    } else if (diagnose(&l->diag, broken, place_at(whole, marks), "'%.*s' is a Markdown code fence",
                        SPAN_ARGS(marks))) {
        seen->open = *marks.start;
    }
    advise(&l->diag, "delete this line and any other fence");
    if (seen->may_delete) {
        fixes_offer(&l->fixes, &l->diag, FIX_DELETE_FENCE, whole, span_of(""));
    }
}
