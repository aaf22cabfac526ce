// The words of the format, from the tables that the reader itself goes by.
#include "format/parse/elements.h"
#include "format/parse/properties.h"
#include "format/parse/tiles.h"
#include "page.h"

static void answer_rules(void) {
    answer_list("rules");
    for (size_t i = 0; cub_rule_at(i); i++) {
        answer_record(NULL);
        answer_text("code", cub_rule_at(i)->code);
        answer_text("summary", cub_rule_at(i)->summary);
        answer_text("reason", cub_rule_at(i)->reason);
        answer_end();
    }
    answer_end();
}

static void answer_elements(void) {
    answer_list("elements");
    for (element_id id = 0; id < ELEMENT_COUNT; id++) {
        answer_record(NULL);
        answer_text("identifier", element_table[id].identifier);
        answer_text("example", element_table[id].example);
        answer_end();
    }
    answer_end();
}

static void answer_kinds(const char *key, unsigned kinds) {
    answer_list(key);
    for (tile_kind kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (kinds & KIND(kind) && tile_kind_name(kind)) {
            answer_text(NULL, tile_kind_name(kind));
        }
    }
    answer_end();
}

static void answer_properties(void) {
    answer_list("properties");
    for (size_t i = 0; property_at(i); i++) {
        const property *p = property_at(i);
        answer_record(NULL);
        answer_text("name", p->name);
        if (p->read) {
            answer_text("example", p->example);
        }
        answer_kinds("kinds", p->kinds);
        answer_end();
    }
    answer_end();
}

void FOR_PAGE(vocabulary)(void) {
    answer_rules();
    answer_elements();
    answer_kinds("kinds", ~0U);
    answer_properties();
}
