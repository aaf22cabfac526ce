// The lines that stand before the map, each an identifier and a value.
#pragma once

#include "format/loader.h"

typedef enum element_id {
    ELEMENT_NO, // the first four are in the order of `face`
    ELEMENT_SO,
    ELEMENT_WE,
    ELEMENT_EA,
    ELEMENT_F,
    ELEMENT_C,
    REQUIRED_ELEMENTS,
    ELEMENT_R = REQUIRED_ELEMENTS,
    ELEMENT_S,
    ELEMENT_DO,
    ELEMENT_TITLE,
    ELEMENT_SKY,
    ELEMENT_FOG,
    ELEMENT_AMBIENT,
    ELEMENT_HINT,
    ELEMENT_MUSIC,
    ELEMENT_GAME,
    REPEATABLE_ELEMENTS,
    ELEMENT_USE = REPEATABLE_ELEMENTS,
    ELEMENT_TILE,
    ELEMENT_SOUND,
    ELEMENT_EPISODE,
    ELEMENT_OPENING,
    ELEMENT_ENDING,
    ELEMENT_COUNT
} element_id;

typedef struct element {
    const char *identifier;
    const char *example; // of a value
    rule dialect;        // RULE_COUNT if today's assignment has it
    void (*read)(loader *l, place value);
} element;

extern const element element_table[ELEMENT_COUNT];

// ELEMENT_COUNT if the word is no identifier.
element_id element_named(span word);

// Whether the rules of this run accept it without a finding. Advice may ask for no other.
bool element_is_allowed(const diag *d, element_id id);

// Says `how` to write a comment, or to delete it if the rules of this run have none.
void elements_advise_on_comment(diag *d, const char *how);

// Whether its value is, or ends with, words for the player. Those may hold any character.
bool element_has_free_text(element_id id);

// The words in a value, without the quotes that may stand round them.
span elements_take_words(loader *l, place value);

// Words for the player to read, in the scene's memory.
const char *elements_read_free_text(loader *l, place value);
