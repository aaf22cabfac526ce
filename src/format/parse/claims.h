// Decides which line counts when several give the same element, tile or sound cue. A file's own
// line replaces those of the legends that it uses. Any other repeat is an error.
#pragma once

#include "format/parse/elements.h"

// What only one line may give: an element, the tile of a character, or the sound of a cue.
enum {
    FIRST_TILE_SLOT = REPEATABLE_ELEMENTS,
    FIRST_CUE_SLOT = FIRST_TILE_SLOT + TILE_COUNT,
    SLOT_NONE = FIRST_CUE_SLOT + CUE_COUNT,
};

// A line that gives one of those.
typedef struct claim {
    struct claim *next;  // in the order of reading
    struct claim *rival; // the previous one with the same slot
    size_t slot;
    element_id id;
    place identifier;
    place subject; // the word that decides the slot: the identifier, character or cue
} claim;

typedef struct claims {
    claim *first, *last;
    claim *latest[SLOT_NONE];
    const claim *winner[SLOT_NONE];
} claims;

// SLOT_NONE for a `USE`, and for a line that is too faulty to give anything.
size_t claim_slot(element_id id, span value);

claim claim_of(place identifier, element_id id);

// Whether the claim's own file already has a line for its slot.
bool claims_is_repeat(const claims *all, const claim *c);

// Keeps a copy. For a repeat it reports the error instead, and returns false.
bool claims_add(loader *l, claims *all, const claim *c);

// Whether the claim counts. Ask once for each of the legends', in order, after all are added. A
// claim that loses to an unrelated legend's is reported.
bool claims_settle(loader *l, claims *all, const claim *c);
