#include "lsp/settings.h"

#include "lsp/rpc/inbox.h"

#include <string.h>

static bool is_given(const json_t *value) {
    return value && !json_is_null(value);
}

static bool read_rules(const char *name, cub_rules *rules) {
    for (cub_rules each = 0; name && cub_rules_name(each); each++) {
        if (strcmp(name, cub_rules_name(each)) == 0) {
            *rules = each;
            return true;
        }
    }
    return false;
}

settings settings_read(const json_t *given, settings defaults, outbox *out) {
    const json_t *inner = json_object_get(given, SETTINGS_SECTION);
    const json_t *section = inner ? inner : given;
    settings result = defaults;
    if (is_given(json_object_get(section, "rules")) &&
        !read_rules(string_member(section, "rules"), &result.rules)) {
        outbox_show_error(out, json_string("The setting " SETTINGS_SECTION
                                           ".rules must be default, subject, strict or flood"));
    }
    const json_t *pictures = json_object_get(section, "pictures");
    if (json_is_boolean(pictures)) {
        result.pictures = json_is_true(pictures);
    } else if (is_given(pictures)) {
        outbox_show_error(
            out, json_string("The setting " SETTINGS_SECTION ".pictures must be true or false"));
    }
    return result;
}
