#include "demo/plain_text.h"

#include "base/lookalike.h"
#include "base/utf8.h"
#include "demo/statement.h"
#include "format/parse/encoding.h"
#include "format/parse/line_shape.h"

// A path and a comment may hold any character, and nothing else may hold a look-alike.
static span find_lookalike(place statement) {
    const keyword k = statement_keyword(statement);
    if (k == KEYWORD_SCENE || k == KEYWORD_LEGEND) {
        return span_of("");
    }
    const char *start = statement.at.start;
    while (statement_take_word(&statement).at.length > 0) {
    }
    return lookalike_find(span_between(start, statement.at.start));
}

static bool check_statement(diag *d, place statement) {
    if (line_shape_is_fence(statement.at, '`') || line_shape_is_fence(statement.at, '~')) {
        diagnose(d, RULE_DEMO_INVALID, statement, "'%.*s' is a Markdown code fence",
                 SPAN_ARGS(statement.at));
        advise(d, "delete this line and any other fence");
        return false;
    }
    const span odd =
        lookalike_find(statement.at).length > 0 ? find_lookalike(statement) : span_of("");
    if (odd.length > 0) {
        const lookalike_kind kind = lookalike_of(odd).kind;
        diagnose(d, RULE_DEMO_INVALID, place_at(statement, odd), "this line has %s (U+%04X)",
                 lookalike_name(kind), (unsigned)utf8_code(odd));
        advise(d, "%s, here and on any other line", lookalike_remedy(kind));
    }
    return odd.length == 0;
}

bool plain_text_check(diag *d, const source *s) {
    lines cursor = lines_of(s->text);
    place statement = place_whole(s);
    statement_next(&cursor, s, &statement);
    if (!span_starts_with(statement.at, DEMO_SIGNATURE) &&
        encoding_reject_format(d, s, RULE_DEMO_INVALID)) {
        return false;
    }
    while (check_statement(d, statement)) {
        if (!statement_next(&cursor, s, &statement)) {
            return true;
        }
    }
    return false;
}
