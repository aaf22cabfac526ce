// What an item says besides its label. Drawing and describing both take it from here.
#pragma once

#include "menu/model/state.h"

enum { ITEM_TEXT_BYTES = 400 };

// Between two fields of a detail or an origin.
#define FIELD_SEPARATOR "  ·  "

typedef struct item_text {
    char value[24];               // of a setting, or the stick that an action always has
    char detail[ITEM_TEXT_BYTES]; // the line under the label
    char origin[ITEM_TEXT_BYTES]; // how and when a save was made
    const char *help;             // shown under the list while the item is selected; may be empty
} item_text;

item_text item_text_of(const cub_menu *m, const game_facts *game, const menu_item *item);

// Adds to the string in a buffer of `size` bytes. What does not fit is cut between two characters.
void words_append(char *buffer, size_t size, const char *words);

// Writes the menu's description: see cub_menu_describe.
void item_text_describe(cub_menu *m, const game_facts *game);
