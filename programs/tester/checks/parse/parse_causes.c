#include "tester/checks/parse/parse_causes.h"

#include "internal/count_of.h"

#include <string.h>

#define EMPTY_FIELD "a colour's commas are not counted"
#define NOT_DIGITS "a colour with more than digits in a number is accepted"
#define UNKNOWN_LINE "a line that is no element is accepted"
#define UNKNOWN_CELL "an unknown character in the map is accepted"
#define MISSING "a scene that lacks an element is accepted"
#define BAD_TEXTURE "a texture that cannot be loaded is accepted"
#define OPEN_MAP "a map that is not closed by walls is accepted"

// The first row that matches counts. A variant of NULL matches any.
static const struct {
    const char *code, *variant, *cause;
} accepted[] = {
    {"scene-name", NULL, "a name that does not end in .cub is accepted"},
    {"scene-unreadable", NULL, "a scene that cannot be read is accepted"},
    {"scene-empty", NULL, MISSING},
    {"scene-not-text", NULL, UNKNOWN_CELL},
    {"element-duplicate", NULL, "an element that is given twice is accepted"},
    {"element-missing", NULL, MISSING},
    {"element-after-map", NULL, "an element after the map is accepted"},
    {"element-unknown", NULL, UNKNOWN_LINE},
    {"value-missing", NULL, "an element without a value is accepted"},
    {"color-syntax", "two-numbers", EMPTY_FIELD},
    {"color-syntax", "four-numbers", EMPTY_FIELD},
    {"color-syntax", "double-comma", EMPTY_FIELD},
    {"color-syntax", "trailing-comma", EMPTY_FIELD},
    {"color-syntax", "empty-channel", EMPTY_FIELD},
    {"color-syntax", NULL, NOT_DIGITS},
    {"color-range", "overflow", "a colour's number can overflow"},
    {"color-range", NULL, "colours above 255 are accepted"},
    {"texture-unreadable", NULL, BAD_TEXTURE},
    {"texture-invalid", NULL, BAD_TEXTURE},
    {"map-missing", NULL, "a scene without a map is accepted"},
    {"map-character", NULL, UNKNOWN_CELL},
    {"player-missing", NULL, "the players in the map are not counted"},
    {"player-multiple", NULL, "the players in the map are not counted"},
    {"map-open", NULL, OPEN_MAP},
    {"map-open-unreachable", NULL, OPEN_MAP},
    {"map-blank-line", NULL, "an empty line inside the map is accepted"},
    {"dialect-2020", NULL, UNKNOWN_LINE},
    {"dialect-extended", "comment", UNKNOWN_LINE},
    {"dialect-extended", NULL, UNKNOWN_CELL},
};

static const struct {
    const char *variant, *cause;
} refused[] = {
    {"indented-map", "spaces in the map are refused"},
    {"courtyard", "spaces in the map are refused"},
    {"texture-1x1", "textures of other sizes are refused"},
    {"texture-3x5", "textures of other sizes are refused"},
    {"texture-128x32", "textures of other sizes are refused"},
};

sentence parse_cause(const parse_case *c, bool played) {
    for (size_t i = 0; played && c->code && i < COUNT_OF(accepted); i++) {
        if (strcmp(accepted[i].code, c->code) == 0 &&
            (!accepted[i].variant || strcmp(accepted[i].variant, c->variant) == 0)) {
            return sentence_of("%s", accepted[i].cause);
        }
    }
    for (size_t i = 0; !c->code && i < COUNT_OF(refused); i++) {
        if (strcmp(refused[i].variant, c->variant) == 0) {
            return sentence_of("%s", refused[i].cause);
        }
    }
    return sentence_of("a scene with %s is %s", c->what, played ? "accepted" : "refused");
}
