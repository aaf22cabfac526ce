#include "image/font/combining_marks.h"

#include <assert.h>
#include <string.h>

#include "base/macros.h"

enum {
    GRAVE = 0x300,
    ACUTE = 0x301,
    CARON = 0x30C,
    TURNED_COMMA = 0x312,
    SMOOTH_BREATHING = 0x313,
    ROUGH_BREATHING = 0x314,
    COMMA_BELOW = 0x326,
    CEDILLA = 0x327,
    OGONEK = 0x328,
};

// clang-format off
static const mark marks[] = {
    {GRAVE,            MARK_ABOVE,          "#. .#",             "#. .#"},
    {ACUTE,            MARK_ABOVE,          ".# #.",             ".# #."},
    {0x302,            MARK_ABOVE,          ".#. #.#",           ".##. #..#"},      // circumflex
    {0x303,            MARK_ABOVE,          ".##.# #.##.",       ".#.# #.#."},      // tilde
    {0x304,            MARK_ABOVE,          "###",               "####"},           // macron
    {0x306,            MARK_ABOVE,          "#...# .###.",       "#..# .##."},      // breve
    {0x307,            MARK_ABOVE,          "#",                 ".#"},             // dot
    {0x308,            MARK_ABOVE,          "#.#",               "#..#"},           // diaeresis
    {0x309,            MARK_ABOVE,          "##. ..# .#.",       "##. ..# .#."},    // hook
    {0x30A,            MARK_ABOVE,          ".#. #.# .#.",       ".##. #..# .##."}, // ring
    {0x30B,            MARK_ABOVE,          ".#..# #..#.",       ".#..# #..#."},    // two acutes
    {CARON,            MARK_ABOVE,          "#.# .#.",           ".#.# ..#."},
    {0x30D,            MARK_ABOVE,          "# #",               ".# .#"},          // vertical line
    {0x30F,            MARK_ABOVE,          "#..#. .#..#",       "#..#. .#..#"},    // two graves
    {0x311,            MARK_ABOVE,          ".###. #...#",       "#### #..#"},      // arch
    {TURNED_COMMA,     MARK_ABOVE,          ".# #. ##",          ".# #. ##"},
    {SMOOTH_BREATHING, MARK_ABOVE,          "## .# #.",          "## .# #."},
    {ROUGH_BREATHING,  MARK_ABOVE,          "## #. .#",          "## #. .#"},
    {0x31B,            MARK_HORN,           "# #",               "# #"},
    {0x323,            MARK_BELOW,          "#",                 ".#"},             // dot
    {0x324,            MARK_BELOW,          "#.#",               "#..#"},           // diaeresis
    {0x325,            MARK_BELOW,          ".#. #.# .#.",       ".##. #..# .##."}, // ring
    {COMMA_BELOW,      MARK_BELOW,          ".#. #..",           ".# #."},
    {CEDILLA,          MARK_ATTACHED_BELOW, ".#. ##.",           ".# ##"},
    {OGONEK,           MARK_ATTACHED_BELOW, "#. ##",             "#. ##"},
    {0x329,            MARK_BELOW,          "# #",               ".# .#"},          // vertical line
    {0x32D,            MARK_BELOW,          ".#. #.#",           ".##. #..#"},      // circumflex
    {0x32E,            MARK_BELOW,          "#...# .###.",       "#..# .##."},      // breve
    {0x330,            MARK_BELOW,          ".##.# #.##.",       ".#.# #.#."},      // tilde
    {0x331,            MARK_BELOW,          "###",               "####"},           // macron
    {0x332,            MARK_BELOW,          "#####",             "####"},           // low line
    {0x342,            MARK_ABOVE,          ".##.# #.##.",       ".#.# #.#."},      // perispomeni
    {0x345,            MARK_IOTA_BELOW,     "#. ##",             "#. ##"},
};
// clang-format on

const mark *mark_find(int32_t code) {
    if (code < marks[0].code || code > marks[COUNT_OF(marks) - 1].code) {
        return NULL;
    }
    const mark *m = marks;
    while (m->code < code) {
        m++;
    }
    return m->code == code ? m : NULL;
}

bool mark_list_add(mark_list *list, const mark *m) {
    if (list->count == GLYPH_MAX_MARKS) {
        return false;
    }
    int32_t at = list->count++;
    for (; at > 0 && list->items[at - 1]->position > m->position; at--) {
        list->items[at] = list->items[at - 1];
    }
    list->items[at] = m;
    return true;
}

static bool is_one_of(int32_t letter, const uint_least16_t *letters) {
    while (*letters && *letters != letter) {
        letters++;
    }
    return *letters;
}

int32_t marks_base(const mark_list *list, int32_t letter) {
    for (int32_t i = 0; i < list->count; i++) {
        if (list->items[i]->position == MARK_ABOVE) {
            return is_one_of(letter, u"iі") ? u'ı' : is_one_of(letter, u"jј") ? u'ȷ' : letter;
        }
    }
    return letter;
}

enum { MAX_ART_LENGTH = 24 };

// A space separates the rows.
static glyph glyph_of_art(const char *given) {
    char padded[MAX_ART_LENGTH + GLYPH_ART_WIDTH] = {0}; // a row is read as one word
    assert(strlen(given) <= MAX_ART_LENGTH);
    memcpy(padded, given, strlen(given) + 1);
    const char *art = padded;
    glyph g = {0};
    for (int32_t y = 0; *art; y++) {
        glyph_set_row(&g, y, art);
        art += g.box.width;
        art += *art == ' ';
    }
    return g;
}

// The shape that centres on the letter, unless it would stand far out from a narrow one.
static glyph shape_of(const mark *m, int32_t letter_width) {
    const bool is_odd = letter_width % 2 && glyph_of_art(m->odd).box.width <= letter_width + 2;
    return glyph_of_art(is_odd ? m->odd : m->even);
}

// Latvian writes its cedilla as a comma, which on g goes above.
static const mark *form_of(const mark *m, int32_t letter) {
    if (m->code != CEDILLA || !is_one_of(letter, u"GgKkLlNnRr")) {
        return m;
    }
    return mark_find(letter == 'g' ? TURNED_COMMA : COMMA_BELOW);
}

static bool is_breathing(const mark *m) {
    return m->code == SMOOTH_BREATHING || m->code == ROUGH_BREATHING;
}

static bool is_accent(const mark *m) {
    return m->code == ACUTE || m->code == GRAVE;
}

// A letter while it gets its marks.
typedef struct composition {
    glyph *glyph;
    int32_t letter;
    glyph_box base;           // of the bare letter
    int32_t left;             // of the bare letter, which a wide mark moves right
    glyph above;              // the marks above, as one group that ends at row 0
    const mark *first, *last; // of that group
} composition;

static void add_part(composition *c, const glyph *part, int32_t x, int32_t y) {
    c->left += glyph_merge(c->glyph, part, c->left + x, y);
}

// What cannot be centred goes half a dot to the left, but an acute goes the way that it leans.
static int32_t centered(const mark *m, const glyph *shape, int32_t width) {
    const int32_t spare = width - shape->box.width + (m->code == ACUTE);
    return (spare - (spare < 0)) / 2;
}

// Marks stack upwards, but a Greek accent stands beside its breathing.
static void add_above(composition *c, const mark *m) {
    const glyph_box group = c->above.box;
    if (!c->first) {
        const glyph shape = shape_of(m, c->base.width);
        glyph_merge(&c->above, &shape, 0, -shape.box.bottom);
        c->first = m;
    } else if (c->last == c->first && is_breathing(c->last) && is_accent(m)) {
        const glyph shape = glyph_of_art(m->even);
        glyph_merge(&c->above, &shape, group.width + 1, group.top);
    } else {
        const glyph shape = shape_of(m, group.width);
        glyph_merge(&c->above, &shape, centered(m, &shape, group.width),
                    group.top - 1 - shape.box.bottom);
    }
    c->last = m;
}

// A Greek capital has its breathing and accent before it.
static void place_above(composition *c) {
    const bool is_greek_capital = c->letter >= u'Α' && c->letter <= u'Ω';
    if (is_greek_capital && (is_breathing(c->first) || is_accent(c->first))) {
        add_part(c, &c->above, -c->above.box.width - 1, -c->above.box.top);
    } else {
        add_part(c, &c->above, centered(c->first, &c->above, c->base.width), c->base.top - 1);
    }
}

// Czech and Slovak write the caron of a tall letter as an apostrophe beside its stem.
static void add_apostrophe(composition *c) {
    const glyph shape = glyph_of_art("# #");
    const int32_t stem = c->letter == 'd' ? c->base.width - 1 : c->letter == 't';
    add_part(c, &shape, stem + 2, -(c->letter == 't'));
}

static void add_mark(composition *c, const mark *m) {
    const glyph shape = shape_of(m, c->base.width);
    const int32_t middle = centered(m, &shape, c->base.width);
    const int32_t bottom = c->glyph->box.bottom;
    if (m->code == CARON && is_one_of(c->letter, u"dlLt")) {
        add_apostrophe(c);
    } else if (m->position == MARK_ABOVE) {
        add_above(c, m);
    } else if (m->position == MARK_HORN) {
        add_part(c, &shape, c->base.width, c->base.top - 1);
    } else if (m->position == MARK_ATTACHED_BELOW) {
        add_part(c, &shape, m->code == OGONEK ? c->base.width - shape.box.width : middle, bottom);
    } else if (m->position == MARK_IOTA_BELOW && c->letter == u'η') {
        add_part(c, &shape, 0, FONT_CAPITAL + 1); // beside its descender
    } else {
        add_part(c, &shape, middle, bottom + 1);
    }
}

void marks_draw(glyph *g, const mark_list *list, int32_t letter) {
    composition c = {.glyph = g, .letter = letter, .base = g->box};
    for (int32_t i = 0; i < list->count; i++) {
        add_mark(&c, form_of(list->items[i], letter));
    }
    if (c.first) {
        place_above(&c);
    }
}
