#include "lsp/features/completion/items.h"

#include "lsp/features/glossary.h"

#include <ctype.h>
#include <string.h>

enum { MAX_NAME = 64 };

json_t *items_add(item_list *list, const char *from, const char *text, item_kind kind,
                  const char *detail) {
    text_buffer *buffer = &list->file->text;
    const cub_extent typed = {(size_t)(from - buffer->bytes),
                              (size_t)(list->cursor - buffer->bytes)};
    const bool is_word = kind == ITEM_KEYWORD || kind == ITEM_ENUM_MEMBER || kind == ITEM_PROPERTY;
    const char *meaning = is_word && cub_path_kind_of(list->file->path) != CUB_PATH_DEMO
                              ? glossary_find(text, strcspn(text, "="))
                              : NULL;
    json_t *item = json_pack("{ss si ss* ss* s{so ss}}", "label", text, "kind", (int)kind, "detail",
                             detail, "documentation", meaning, "textEdit", "range",
                             text_buffer_range(buffer, typed), "newText", text);
    return json_array_append_new(list->items, item) == 0 ? item : NULL;
}

void items_add_property(item_list *list, const char *from, cub_word word) {
    char text[MAX_NAME];
    char example[2 * MAX_NAME];
    snprintf(text, sizeof text, "%s%s", word.name, word.example ? "=" : "");
    snprintf(example, sizeof example, "%s%s", text, word.example ? word.example : "");
    json_t *added = items_add(list, from, text, ITEM_PROPERTY, word.example ? example : NULL);
    json_object_set_new(added, "label", json_string(word.name));
}

void slice_skip_blanks(slice *s) {
    while (s->start < s->end && isblank((unsigned char)*s->start)) {
        s->start++;
    }
}

slice slice_take_word(slice *s) {
    slice_skip_blanks(s);
    const char *start = s->start;
    while (s->start < s->end && !isblank((unsigned char)*s->start)) {
        s->start++;
    }
    return (slice){start, s->start};
}

bool slice_equals(slice s, const char *word) {
    const size_t length = strlen(word);
    return (size_t)(s.end - s.start) == length && memcmp(s.start, word, length) == 0;
}
