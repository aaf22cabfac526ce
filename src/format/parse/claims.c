#include "format/parse/claims.h"

#include "format/parse/sounds.h"
#include "format/parse/tiles.h"
#include "format/parse/use_files.h"

size_t claim_slot(element_id id, span value) {
    const span word = span_take_word(&value);
    if (id < REPEATABLE_ELEMENTS) {
        return id;
    }
    if (id == ELEMENT_TILE && tiles_may_declare(word)) {
        return FIRST_TILE_SLOT + (size_t)(uint8_t)*word.start;
    }
    if (id == ELEMENT_SOUND && sounds_cue_named(word) < CUE_COUNT) {
        return FIRST_CUE_SLOT + sounds_cue_named(word);
    }
    return SLOT_NONE;
}

claim claim_of(place identifier, element_id id) {
    span value = span_between(span_end(identifier.at), span_end(identifier.line.text));
    const place word = place_at(identifier, span_take_word(&value));
    return (claim){.slot = claim_slot(id, word.at),
                   .id = id,
                   .identifier = identifier,
                   .subject = id < REPEATABLE_ELEMENTS ? identifier : word};
}

static void reject_duplicate(diag *d, const claim *c, const claim *first) {
    const place where = place_from_start(c->subject);
    if (c->id == ELEMENT_TILE) {
        diagnose(d, RULE_ELEMENT_DUPLICATE, where, "'%c' is already declared",
                 *c->subject.at.start);
    } else if (c->id == ELEMENT_SOUND) {
        diagnose(d, RULE_ELEMENT_DUPLICATE, where, "SOUND %.*s is already given",
                 SPAN_ARGS(c->subject.at));
    } else {
        diagnose(d, RULE_ELEMENT_DUPLICATE, where, "%s is already given",
                 element_table[c->id].identifier);
    }
    cite(d, first->subject, c->subject);
    guessed(d, "that one counts");
    advise(d, "keep one of the two");
    if (first->subject.source != c->subject.source) {
        advise(d, ", or USE that legend from this one, to replace its line");
    } else if (c->id == ELEMENT_TILE) {
        advise(d, ", or use another character");
    }
}

static const claim *find_in_same_file(const claims *all, const claim *c) {
    const claim *other = c->slot < SLOT_NONE ? all->latest[c->slot] : NULL;
    while (other && other->subject.source != c->subject.source) {
        other = other->rival;
    }
    return other;
}

bool claims_is_repeat(const claims *all, const claim *c) {
    return find_in_same_file(all, c) != NULL;
}

bool claims_add(loader *l, claims *all, const claim *c) {
    const claim *first = find_in_same_file(all, c);
    if (first) {
        reject_duplicate(&l->diag, c, first);
        return false;
    }
    claim *kept = arena_alloc(l->scratch, 1, sizeof *kept);
    if (!kept) {
        return false;
    }
    *kept = *c;
    kept->rival = all->latest[c->slot];
    *(all->last ? &all->last->next : &all->first) = kept;
    all->last = all->latest[c->slot] = kept;
    return true;
}

static bool is_replaced_from(const claims *all, const claim *c, size_t slot) {
    const claim *other = all->latest[slot];
    while (other && !legends_is_user_of(other->subject.source, c->subject.source)) {
        other = other->rival;
    }
    return other != NULL;
}

bool claims_settle(loader *l, claims *all, const claim *c) {
    // All that `S` does is to declare the character 2.
    if (is_replaced_from(all, c, c->slot) ||
        (c->id == ELEMENT_S && is_replaced_from(all, c, FIRST_TILE_SLOT + '2'))) {
        return false;
    }
    if (all->winner[c->slot]) {
        reject_duplicate(&l->diag, c, all->winner[c->slot]);
        return false;
    }
    all->winner[c->slot] = c;
    return true;
}
