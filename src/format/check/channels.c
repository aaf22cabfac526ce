#include "format/check/channels.h"

#include "base/edit_distance.h"
#include "format/check/tile_places.h"

typedef enum end { END_SENDS, END_RECEIVES } end;

typedef struct channels {
    loader *loader;
    rows *rows;
    bool is_in_play[TILE_COUNT]; // on the map, or dropped by an enemy that is
} channels;

static const char *const property_names[] = {"sends", "receives"};

static const label *name_at(const channels *c, size_t character, end which) {
    const tile *t = &c->loader->scene->tiles[character];
    return which == END_SENDS ? &t->sends : &t->receives;
}

// False if the tile does not receive after all.
static bool check_receiver(loader *l, size_t character) {
    tile *t = &l->scene->tiles[character];
    diag *d = &l->diag;
    if (t->kind == TILE_FLOOR && !tile_is_lift(t)) {
        diagnose(d, RULE_VALUE_INVALID, tile_property_place(l, character, "receives"),
                 "this floor does not rise, so it can do nothing with a channel");
        guessed(d, "it receives nothing");
        advise(d, "add rises=1 to make it a lift, or write sends=%s to make it a pressure plate",
               t->receives.letters);
        t->receives = (label){0};
        return false;
    }
    if (tile_is_locked(t)) {
        diagnose(d, RULE_VALUE_INVALID, tile_property_place(l, character, "key"),
                 "this door opens for its channel alone, so its key would do nothing");
        guessed(d, "it needs no key");
        advise(d, "delete key or receives; or let the key's item send %s", t->receives.letters);
        t->door.key = (label){0};
    }
    return true;
}

// A switch with words is of use even if it moves nothing.
static void check_switch(loader *l, size_t character) {
    const tile *t = &l->scene->tiles[character];
    if (t->kind == TILE_SWITCH && !label_is_set(&t->sends) && !t->says &&
        l->cell_counts[character] > 0) {
        diagnose(&l->diag, RULE_CHANNEL_UNMATCHED, l->declared_at[character],
                 "this switch sends nothing");
        advise(&l->diag, "add sends=gate, for example, and receives=gate to a door or a lift");
    }
}

// The first character with this end of the channel, among those in play or those that are not; or
// 0.
static size_t find_end(const channels *c, const label *name, end which, bool is_in_play) {
    for (size_t each = 0; each < TILE_COUNT; each++) {
        if (c->is_in_play[each] == is_in_play && label_equals(name, name_at(c, each, which))) {
            return each;
        }
    }
    return 0;
}

// The character in play whose name at this end is most like `name`, or 0.
static size_t nearest_end(const channels *c, const label *name, end which) {
    size_t nearest = 0;
    unsigned least = SPELLING_TOO_FAR;
    for (size_t each = 0; each < TILE_COUNT; each++) {
        const label *other = name_at(c, each, which);
        if (c->is_in_play[each] && label_is_set(other)) {
            const unsigned distance =
                spelling_distance(span_of(name->letters), span_of(other->letters));
            nearest = distance < least ? each : nearest;
            least = MIN(least, distance);
        }
    }
    return nearest;
}

// Other scenes may share a legend, so the fault is then in the map.
static place place_of(const channels *c, size_t character, end which) {
    place where = tile_property_place(c->loader, character, property_names[which]);
    if (where.source->is_legend) {
        tile_find_cell(c->loader, c->rows, character, &where);
    }
    return where;
}

// A slip in a name leaves two channels with one end each. That is one finding, at the receiver.
static bool is_reported_at_receiver(const channels *c, const label *sent, size_t near) {
    const label *received = name_at(c, near, END_RECEIVES);
    return near && !find_end(c, received, END_SENDS, true) &&
           label_equals(sent, name_at(c, nearest_end(c, received, END_SENDS), END_SENDS));
}

static void check_end(const channels *c, size_t character, end which) {
    const label *name = name_at(c, character, which);
    const end other = which == END_SENDS ? END_RECEIVES : END_SENDS;
    if (!label_is_set(name) || find_end(c, name, which, true) != character ||
        find_end(c, name, other, true)) {
        return;
    }
    const size_t absent = find_end(c, name, other, false);
    const size_t near = absent ? 0 : nearest_end(c, name, other);
    if (which == END_SENDS && is_reported_at_receiver(c, name, near)) {
        return;
    }
    diag *d = &c->loader->diag;
    diagnose(d, RULE_CHANNEL_UNMATCHED, place_of(c, character, which),
             "'%c' %s %s, but nothing on the map %s it", (int)character, property_names[which],
             name->letters, property_names[other]);
    if (absent) {
        advise(d, "put '%c' on the map", (int)absent);
    } else if (near) {
        advise(d, "did you mean %s, which '%c' %s?", name_at(c, near, other)->letters, (int)near,
               property_names[other]);
    } else {
        advise(d, "add %s=%s to %s", property_names[other], name->letters,
               other == END_SENDS ? "a switch, a floor, an item or an enemy" : "a door or a lift");
    }
}

void channels_check(loader *l, rows *all) {
    channels c = {.loader = l, .rows = all};
    bool is_complete = !tiles_may_be_incomplete(l);
    for (size_t each = 0; each < TILE_COUNT; each++) {
        const tile *t = &l->scene->tiles[each];
        if (tile_is_relevant(l, each) && !l->is_partly_read[each]) {
            check_switch(l, each);
            is_complete &= !label_is_set(&t->receives) || check_receiver(l, each);
        }
        if (loader_may_have(l, each)) {
            c.is_in_play[each] = true;
            c.is_in_play[t->kind == TILE_ENEMY ? t->enemy.drops : each] = true;
        }
    }
    for (size_t each = 0; each < TILE_COUNT && is_complete; each++) {
        if (c.is_in_play[each]) {
            check_end(&c, each, END_SENDS);
            check_end(&c, each, END_RECEIVES);
        }
    }
}
