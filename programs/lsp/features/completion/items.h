// The list of completions, and the line that they are for. That line is half typed, and the parser
// has no tokens for it, so its words are split here. The client filters by what has been typed.
#pragma once

#include "lsp/features/features.h"

// The protocol's CompletionItemKind.
typedef enum item_kind {
    ITEM_PROPERTY = 10,
    ITEM_KEYWORD = 14,
    ITEM_FILE = 17,
    ITEM_REFERENCE = 18,
    ITEM_FOLDER = 19,
    ITEM_ENUM_MEMBER = 20,
} item_kind;

typedef struct slice {
    const char *start, *end;
} slice;

typedef struct item_list {
    open_file *file;
    const char *cursor; // in the file's text
    json_t *items;
    bool is_incomplete; // the client must ask again as the user types on
} item_list;

// The text from `from` to the cursor will be replaced by `text`. `detail` may be NULL. The
// list owns the item that is returned, which is NULL if there is no memory.
json_t *items_add(item_list *list, const char *from, const char *text, item_kind kind,
                  const char *detail);

// A property or an input: its name, and "=" if it takes a value.
void items_add_property(item_list *list, const char *from, cub_word word);

// The files of this kind and the folders that may go on from the path typed since `from`.
void items_add_paths(item_list *list, const char *from, cub_path_kind kind);

// The names that other tiles have for the channel or the pair that this property names, if it does.
void items_add_link_names(item_list *list, const char *from, const char *property);

// Each takes a line from its start to the cursor.
void complete_scene_line(item_list *list, slice line);
void complete_demo_line(item_list *list, slice line);

void slice_skip_blanks(slice *s);
// Skips blanks, then takes everything up to the next one.
slice slice_take_word(slice *s);
bool slice_equals(slice s, const char *word);
