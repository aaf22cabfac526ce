#include "format/guess/legend_writer.h"

#include <string.h>

#include "base/utf8.h"
#include "format/guess/characters.h"

static const char *const sides[FACE_COUNT] = {"north", "south", "west", "east"};

typedef struct writer {
    const loader *loader;
    const guesses *guesses;
    const legend_request *request;
    text *out;
} writer;

static uint32_t column_of(place where) {
    return 1 + (uint32_t)utf8_length(span_between(where.line.text.start, where.at.start));
}

bool legend_can_declare(size_t c) {
    return c > ' ' && c <= '~' && !cells_is_player((uint8_t)c);
}

// Whether the legend has a line that takes this guess's place.
static bool is_covered(const guesses *g, const cub_finding *f) {
    for (size_t i = 0; i < TILE_COUNT; i++) {
        const character *c = &g->characters[i];
        if (c->is_guessed && legend_can_declare(i) && f->line == c->first.line.number &&
            f->column == column_of(c->first) && f->code == rule_table[RULE_MAP_CHARACTER].code) {
            return true;
        }
    }
    return f->code == rule_table[RULE_ELEMENT_MISSING].code;
}

static bool is_left_over(const writer *w, size_t index) {
    const entry *e = w->loader->diag.report->entries[index];
    return e->is_guess && !is_covered(w->guesses, &e->finding);
}

static bool has_dropped_findings(const cub_report *report) {
    return report->totals[CUB_WARNING] > report->count;
}

static bool still_needs_guessing(const writer *w) {
    const cub_report *report = w->loader->diag.report;
    bool any = has_dropped_findings(report);
    for (size_t i = 0; i < report->count; i++) {
        any |= is_left_over(w, i);
    }
    return any;
}

// A name that a shell would change is not offered for pasting.
static const char *as_argument(const char *path, const char *placeholder) {
    for (const char *c = path; c && *c; c++) {
        if (!is_letter(*c) && !is_digit(*c) && !strchr("./_-+:", *c)) {
            return placeholder;
        }
    }
    return path ? path : placeholder;
}

static void write_introduction(const writer *w) {
    const setting *s = &w->loader->setting;
    text_add(w->out, span_of("# What cub3D guesses about "));
    text_add_printable(w->out, span_of(w->loader->source.path));
    text_add_format(w->out, ". Correct it, and play with\n#\n#     cub3D %s",
                    as_argument(w->loader->source.path, "SCENE.cub"));
    for (size_t i = 0; i < s->legend_count; i++) {
        text_add_format(w->out, " --use %s", as_argument(s->legends[i], "OTHER.legend"));
    }
    text_add_format(w->out, " --use %s%s\n", as_argument(w->request->path, "THIS.legend"),
                    still_needs_guessing(w) ? " --guess" : "");
    text_add(w->out,
             span_of("#\n"
                     "# A character's kind is wall, floor, door, sprite, item, enemy, exit,\n"
                     "# switch, portal or window. A sprite, an item, an enemy or a window also\n"
                     "# needs texture=FILE, a switch sends=CHANNEL, and a portal link=NAME.\n"));
}

// NULL if the legend cannot spell it.
static const char *path_of(const writer *w, const picture *p) {
    const char *path = p->path ? w->request->path_to(w->request->context, p->path) : NULL;
    for (span rest = span_of(path ? path : ""); rest.length > 0;) {
        const span each = utf8_take(&rest);
        path = utf8_is_printable(each) && *each.start != '"' ? path : NULL;
    }
    return path;
}

static void write_color(text *out, const char *before, uint32_t color) {
    text_add_format(out, "%s%u,%u,%u", before, color >> 16, color >> 8 & 255, color & 255);
}

static void write_element(const writer *w, element_id id) {
    const picture *p = &w->guesses->pictures[id];
    const char *path = path_of(w, p);
    const char *identifier = element_table[id].identifier;
    if (w->guesses->header.given_at[id].source || (!path && id >= REQUIRED_ELEMENTS)) {
        return;
    }
    if (path) {
        text_add_format(w->out, "\n# From line %u.\n%s %s\n", p->named_at.line.number, identifier,
                        path);
        return;
    }
    text_add_format(w->out, "\n# The scene has no %s.\n%s", identifier, identifier);
    if (id == ELEMENT_F || id == ELEMENT_C) {
        const tile_defaults *d = &w->loader->defaults;
        write_color(w->out, " ", id == ELEMENT_F ? d->floor.color : d->ceiling.color);
    } else {
        text_add_format(w->out, " stock:sample/%s.xpm", sides[id]);
    }
    text_add(w->out, span_of("\n"));
}

static bool write_picture(const writer *w, const char *property, const picture *p) {
    const char *path = path_of(w, p);
    if (path) {
        const char *quote = strchr(path, ' ') ? "\"" : "";
        text_add_format(w->out, " %s=%s%s%s", property, quote, path, quote);
    }
    return path;
}

// The scene's own F or C would replace the legend's, so their pictures go on each floor tile.
static const picture *plane_picture(const writer *w, const character *c, element_id id) {
    const picture *own = &c->pictures[id == ELEMENT_F ? PICTURE_FLOOR : PICTURE_CEILING];
    const bool is_replaced = w->guesses->header.given_at[id].source && c->kind == TILE_FLOOR;
    return !own->path && is_replaced ? &w->guesses->pictures[id] : own;
}

static void write_tile(const writer *w, const character *c, char letter) {
    const picture *own = &c->pictures[PICTURE_TEXTURE];
    const bool lacks_texture = c->kind == TILE_SPRITE && !path_of(w, own);
    text_add_format(w->out, "TILE %c %s", letter,
                    tile_kind_name(lacks_texture ? TILE_FLOOR : c->kind));
    if (write_picture(w, "texture", own)) {
        if (own->has_color_key) {
            write_color(w->out, " transparent=", own->color_key);
        }
        if (own->animation.count > 1) {
            text_add_format(w->out, " frames=%u", own->animation.count);
        }
    }
    for (face f = 0; f < FACE_COUNT; f++) {
        write_picture(w, sides[f], &c->pictures[f]);
    }
    write_picture(w, "floor", plane_picture(w, c, ELEMENT_F));
    write_picture(w, "ceiling", plane_picture(w, c, ELEMENT_C));
    text_add(w->out, span_of("\n"));
}

static void write_plain_floor(const writer *w) {
    const character plain = {.kind = TILE_FLOOR};
    if (!w->loader->declared_at[CELL_FLOOR].source &&
        (plane_picture(w, &plain, ELEMENT_F)->path || plane_picture(w, &plain, ELEMENT_C)->path)) {
        text_add(w->out,
                 span_of("\n# The plain floor, with the pictures that other lines name.\n"));
        write_tile(w, &plain, CELL_FLOOR);
    }
}

// For a kind that needs a texture when none was guessed. NULL for the others.
static const char *stock_properties(tile_kind kind) {
    switch (kind) {
    case TILE_SPRITE:
        return "texture=stock:citadel/sprite_urn.png";
    case TILE_ITEM:
        return "texture=stock:cast/item_coins.png frames=6 size=0.28 score=50";
    case TILE_ENEMY:
        return "texture=stock:cast/sentinel_walk.png frames=4";
    case TILE_WINDOW:
        return "texture=stock:citadel/window_bars.png";
    case TILE_EXIT: // which needs none, but would be invisible
        return "texture=stock:citadel/sprite_portal.png frames=8";
    default:
        return NULL;
    }
}

void legend_write_tile_as(const loader *l, const legend_request *request, uint8_t letter,
                          tile_kind kind, text *out) {
    const writer w = {l, l->guesses, request, out};
    character c = l->guesses->characters[letter];
    if (kind != c.kind) {
        // Of what was guessed, only the texture suits another kind.
        const picture own = c.pictures[PICTURE_TEXTURE];
        c = (character){.kind = kind};
        c.pictures[PICTURE_TEXTURE] = kind == TILE_FLOOR ? (picture){0} : own;
        c.pictures[PICTURE_TEXTURE].has_color_key &= kind != TILE_WALL;
    }
    if (stock_properties(kind) && !path_of(&w, &c.pictures[PICTURE_TEXTURE])) {
        text_add_format(out, "TILE %c %s %s\n", letter, tile_kind_name(kind),
                        stock_properties(kind));
    } else {
        write_tile(&w, &c, (char)letter);
    }
}

static void write_character(const writer *w, const character *c, char letter) {
    text_add_format(w->out, "\n# '%c': %u cell%s, the first at line %u, column %u.\n", letter,
                    c->count, c->count == 1 ? "" : "s", c->first.line.number, column_of(c->first));
    if (c->reason) {
        text_add_format(w->out, "# It is %s, because %s.\n", characters_describe(c), c->reason);
    } else if (c->in_doorway == c->count) {
        text_add(w->out, span_of("# It always stands between two walls, as a door would.\n"));
    }
    write_tile(w, c, letter);
}

static void write_other_guesses(const writer *w) {
    const cub_report *report = w->loader->diag.report;
    if (still_needs_guessing(w)) {
        text_add(w->out,
                 span_of("\n# A legend cannot mend these, so the scene still needs --guess:\n"));
    }
    for (size_t i = 0; i < report->count; i++) {
        const cub_finding *f = &report->entries[i]->finding;
        if (is_left_over(w, i)) {
            text_add_format(w->out, "#     line %u: %s\n", f->line, f->message);
        }
    }
    if (has_dropped_findings(report)) {
        text_add(w->out, span_of("#     and more\n"));
    }
}

void legend_write(const loader *l, const legend_request *request, text *out) {
    const writer w = {l, l->guesses, request, out};
    if (!w.guesses) {
        text_add(out, span_of("# There is nothing to guess: "));
        text_add_printable(out, span_of(l->source.path));
        text_add(out, span_of(" is valid.\n"));
        return;
    }
    write_introduction(&w);
    for (element_id id = 0; id < REPEATABLE_ELEMENTS; id++) {
        write_element(&w, id);
    }
    write_plain_floor(&w);
    for (size_t i = 0; i < TILE_COUNT; i++) {
        if (w.guesses->characters[i].is_guessed && legend_can_declare(i)) {
            write_character(&w, &w.guesses->characters[i], (char)i);
        }
    }
    write_other_guesses(&w);
}
