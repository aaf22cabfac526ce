// Completion in a demo: the header's keywords and their values, and the inputs after a count.
#include "lsp/features/completion/items.h"

#include <ctype.h>
#include <string.h>

static void add_codes(item_list *list, const char *from, bool only_disputed) {
    items_add(list, from, "warnings", ITEM_ENUM_MEMBER, "Every rule that would be a warning");
    const cub_rule *rule;
    for (size_t i = 0; (rule = cub_rule_at(i)); i++) {
        if (rule->disputed || !only_disputed) {
            items_add(list, from, rule->code, ITEM_ENUM_MEMBER, rule->summary);
        }
    }
}

static void complete_setting(item_list *list, slice keyword, slice rest) {
    slice_skip_blanks(&rest);
    const char *value = rest.start;
    const bool is_one_word = slice_take_word(&rest).end == rest.end;
    const bool is_deny = slice_equals(keyword, "deny");
    if (is_one_word &&
        (is_deny || slice_equals(keyword, "allow") || slice_equals(keyword, "warn"))) {
        add_codes(list, value, !is_deny);
    } else if (is_one_word && slice_equals(keyword, "rules")) {
        for (cub_rules set = 0; cub_rules_name(set); set++) {
            items_add(list, value, cub_rules_name(set), ITEM_ENUM_MEMBER, NULL);
        }
    }
    cub_word k;
    for (size_t i = 0; (k = cub_vocabulary_demo_keyword(i)).name; i++) {
        if (slice_equals(keyword, k.name)) {
            for (size_t j = 0; is_one_word && k.choices && k.choices[j]; j++) {
                items_add(list, value, k.choices[j], ITEM_ENUM_MEMBER, NULL);
            }
            items_add_paths(list, value + (value < rest.end && *value == '"'), k.path);
        }
    }
}

void complete_demo_line(item_list *list, slice line) {
    slice rest = line;
    slice last;
    do {
        last = slice_take_word(&rest);
        if (last.start < last.end && *last.start == '#') {
            return;
        }
    } while (rest.start < rest.end);
    const slice first = slice_take_word(&line);
    const bool is_count = first.start < first.end && isdigit((unsigned char)*first.start);
    cub_word word;
    if (first.end == line.end) {
        for (size_t i = 0; !is_count && (word = cub_vocabulary_demo_keyword(i)).name; i++) {
            items_add(list, first.start, word.name, ITEM_KEYWORD, NULL);
        }
    } else if (!is_count) {
        complete_setting(list, first, line);
    } else if (!memchr(last.start, '=', (size_t)(last.end - last.start))) {
        for (size_t i = 0; (word = cub_vocabulary_demo_input(i)).name; i++) {
            items_add_property(list, last.start, word);
        }
    }
}
