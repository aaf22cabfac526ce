// The words of the format, for completion and explanations.
#include "internal/document.h"
#include "page.h"

static void answer_rules(void) {
    answer_list("rules");
    for (size_t i = 0; cub_rule_at(i); i++) {
        answer_record(NULL);
        answer_text("code", cub_rule_at(i)->code);
        answer_text("summary", cub_rule_at(i)->summary);
        answer_text("reason", cub_rule_at(i)->reason);
        answer_list("levels");
        for (size_t rules = 0; rules < CUB_RULE_SET_COUNT; rules++) {
            const cub_level level = cub_rule_at(i)->levels[rules];
            answer_text(NULL, level == CUB_ERROR     ? "error"
                              : level == CUB_WARNING ? "warning"
                                                     : "allow");
        }
        answer_end();
        answer_end();
    }
    answer_end();
}

static void answer_elements(void) {
    answer_list("elements");
    cub_word element;
    for (size_t i = 0; (element = cub_vocabulary_element(i)).name; i++) {
        answer_record(NULL);
        answer_text("identifier", element.name);
        answer_text("example", element.example);
        answer_end();
    }
    answer_end();
}

static void answer_kinds(uint32_t kinds) {
    answer_list("kinds");
    for (size_t i = 0; cub_vocabulary_kind(i).name; i++) {
        if (kinds & 1U << i) {
            answer_text(NULL, cub_vocabulary_kind(i).name);
        }
    }
    answer_end();
}

static void answer_properties(void) {
    answer_list("properties");
    cub_word property;
    for (size_t i = 0; (property = cub_vocabulary_property(i)).name; i++) {
        answer_record(NULL);
        answer_text("name", property.name);
        if (property.example) {
            answer_text("example", property.example);
        }
        answer_kinds(property.kinds);
        answer_end();
    }
    answer_end();
}

void FOR_PAGE(vocabulary)(void) {
    answer_rules();
    answer_elements();
    answer_kinds(UINT32_MAX);
    answer_properties();
}
