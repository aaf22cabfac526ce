// The words are 42's: those of the subject, version 12.0, and of its evaluation sheet.
#include "tester/report/demands.h"

#include "internal/count_of.h"

#include <string.h>

#define SUBJECT(words) "The subject: \"" words "\""
#define SHEET(words) "The evaluation sheet: \"" words "\""

#define NO_CRASH                                                                                   \
    SUBJECT("Your functions should not quit unexpectedly (segmentation fault, bus error, double "  \
            "free, etc.)")
#define NO_LEAK SUBJECT("All heap-allocated memory must be properly freed when necessary.")
#define SAYS_ERROR                                                                                 \
    SUBJECT("If any misconfiguration of any kind is encountered in the file, the program must "    \
            "exit properly and return \"Error\\n\" followed by an explicit error message")
#define ANY_MAP                                                                                    \
    SUBJECT("You must be able to parse any kind of map, as long as it respects the rules of the "  \
            "map.")
#define BLANK_LINES SUBJECT("each type of element can be separated by one or more empty lines")
#define ANY_ORDER SUBJECT("each type of element can be set in any order in the file")
#define ANY_SCENE                                                                                  \
    SUBJECT("Your program must take as a first argument a scene description file with the .cub "   \
            "extension.")
#define ANY_TEXTURE                                                                                \
    SHEET("Check that if you modify the path of a wall texture in the configuration file, it "     \
          "modifies the rendered texture")
#define COLORS SHEET("Check that the floor and ceiling colors are well handled")
#define ARROWS                                                                                     \
    SUBJECT("The left and right arrow keys of the keyboard must allow you to look left and right")
#define STAYS_FUNCTIONAL                                                                           \
    SHEET("The program must not show any strange behaviors and it must stay functional")
#define SIX_CHARACTERS SUBJECT("The map must be composed of only 6 possible characters")
#define BONUS(item) "The subject's bonus list: \"" item "\""

// A check has the first demand with which its name begins.
static const struct {
    const char *checks, *demand;
} demands[] = {
    {"project/flags", SUBJECT("a Makefile that compiles your source files to the required output "
                              "with the flags -Wall, -Wextra, and -Werror")},
    {"project/no-relink", SUBJECT("your Makefile must not perform unnecessary relinking")},
    {"project/rule/bonus", SUBJECT("you must include a bonus rule in your Makefile")},
    {"project/rule/",
     SUBJECT("Your Makefile must contain at least the rules $(NAME), all, clean, fclean and re.")},
    {"project/functions",
     SUBJECT("open, close, read, write, printf, malloc, free, perror, strerror, exit, "
             "gettimeofday") ", with the math library and MiniLibX, are all that it allows"},
    {"project/norm", SUBJECT("Your project must be written in accordance with the Norm.")},
    {"project/", SHEET("Check that the project compiles well (without re-link) when you execute "
                       "the make command and that the executable name is cub3D.")},

    {"call/", SHEET("it is critical that those arguments don't alternate or create unhandled "
                    "errors")},

    {"parse/form/blank-lines", BLANK_LINES},
    {"parse/form/element-order", ANY_ORDER},
    {"parse/form/six-elements", SHEET("The formatting has to be as described in the subject.")},
    {"parse/form/scene-path", ANY_SCENE},
    {"parse/form/texture", ANY_TEXTURE},
    {"parse/form/", ANY_MAP},
    {"parse/valid/any-order", ANY_ORDER},
    {"parse/valid/blank-lines", BLANK_LINES},
    {"parse/valid/no-blank-lines", BLANK_LINES},
    {"parse/valid/wide-gaps", SUBJECT("each type of information from an element can be separated "
                                      "by one or more spaces")},
    {"parse/valid/color", SUBJECT("R,G,B colors in range [0,255]")},
    {"parse/valid/texture", ANY_TEXTURE},
    {"parse/valid/shared-texture", ANY_TEXTURE},
    {"parse/valid/dots-in-name", ANY_SCENE},
    {"parse/valid/", ANY_MAP},
    {"parse/scene-name/", SHEET("check that the program returns an error and exits properly [...] "
                                "if the filename doesn't end with the .cub extension")},
    {"parse/element-duplicate/", SHEET("check that the program returns an error and exits properly "
                                       "when the configuration file is misconfigured (for example, "
                                       "an unknown key, double keys, an invalid path..)")},
    {"parse/element-after-map/", SUBJECT("the map content [...] always has to be the last")},
    {"parse/color-range/", SUBJECT("R,G,B colors in range [0,255]")},
    {"parse/texture-unreadable/",
     SHEET("check that if you set a non-existent path it raises an error")},
    {"parse/map-open", SUBJECT("The map must be closed/surrounded by walls, if not the program "
                               "must return an error.")},
    {"parse/map-character/", SIX_CHARACTERS},
    {"parse/dialect-extended/door", SIX_CHARACTERS},
    {"parse/", SAYS_ERROR},

    {"picture/floor-color", COLORS},
    {"picture/ceiling-color", COLORS},
    {"picture/start/", SHEET("The player's spawning orientation on the first image must be in "
                             "accordance with the configuration file")},
    {"picture/texture-sides", SUBJECT("Display different wall textures (the choice is yours) that "
                                      "vary depending on which side the wall is facing")},
    {"picture/large-map", ANY_MAP},
    {"picture/narrow-map", ANY_MAP},
    {"picture/corner-gap-map", ANY_MAP},
    {"picture/",
     SHEET("Check that the textures on the walls and perspective are visible and correct.")},

    {"keys/left", ARROWS},
    {"keys/right", ARROWS},
    {"keys/release", STAYS_FUNCTIONAL},
    {"keys/a", SHEET("The player's view must go to the left and then to the right in a straight "
                     "line.")},
    {"keys/d", SHEET("The player's view must go to the left and then to the right in a straight "
                     "line.")},
    {"keys/", SHEET("The player's view must go forward and then backward in a straight line.")},
    {"exit/escape", SUBJECT("Pressing ESC must close the window and quit the program cleanly.")},
    {"exit/close", SUBJECT("Clicking on the red cross on the window's frame must close the window "
                           "and quit the program cleanly.")},

    {"live/keys-mashed",
     SHEET("Roll either your arm or your face on the keyboard. The program must not "
           "show any strange behaviors and it must stay functional.")},
    {"live/memory", SHEET("The memory used must not increase each time an action is made.")},
    {"live/", SUBJECT("The management of your window must remain smooth: changing to another "
                      "window, minimizing, etc.")},

    {"bonus/collision/", BONUS("Wall collisions.")},
    {"bonus/mouse", BONUS("Rotate the point of view with the mouse.")},
    {"bonus/minimap", BONUS("A minimap system.")},
    {"bonus/door", BONUS("Doors which can open and close.")},
    {"bonus/sprite", BONUS("Animated sprites.")},

    {"memory/", NO_LEAK},
    {"", STAYS_FUNCTIONAL},
};

static const char *demand_for_gravity(gravity g) {
    switch (g) {
    case GRAVITY_CRASH:
    case GRAVITY_INVALID_ACCESS:
        return NO_CRASH;
    case GRAVITY_HANG:
        return STAYS_FUNCTIONAL;
    case GRAVITY_WORDING:
        return SAYS_ERROR;
    default:
        return NULL;
    }
}

sentence demand_of(const result *r) {
    const char *demand = strncmp(r->name, "exit/", 5) == 0 ? NULL : demand_for_gravity(r->gravity);
    for (size_t i = 0; !demand && i < COUNT_OF(demands); i++) {
        if (strncmp(r->name, demands[i].checks, strlen(demands[i].checks)) == 0) {
            demand = demands[i].demand;
        }
    }
    return sentence_of("%s", r->verdict == FAIL ? demand : "");
}
