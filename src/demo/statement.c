#include "demo/statement.h"

bool statement_next(lines *cursor, const source *s, place *statement) {
    for (line l; lines_next(cursor, &l);) {
        const span content = span_trim(l.text);
        if (content.length > 0 && content.start[0] != '#') {
            *statement = (place){s, l, content};
            return true;
        }
    }
    return false;
}

place statement_take_word(place *rest) {
    span after = rest->at;
    const span word = span_take_word(&after);
    if (word.length == 0 || word.start[0] == '#') {
        return place_at(*rest, (span){rest->at.start, 0});
    }
    rest->at = after;
    return place_at(*rest, word);
}

bool statement_end(diag *d, place rest) {
    const place extra = statement_take_word(&rest);
    if (extra.at.length > 0) {
        diagnose(d, RULE_DEMO_INVALID, extra, "'%.*s' is one word too many", SPAN_ARGS(extra.at));
        advise(d, "remove it, or put # before a comment");
    }
    return extra.at.length == 0;
}

keyword statement_keyword(place statement) {
    const span word = statement_take_word(&statement).at;
    keyword k = 0;
    while (k < KEYWORD_COUNT && !span_equals(word, keyword_names[k])) {
        k++;
    }
    return k;
}
