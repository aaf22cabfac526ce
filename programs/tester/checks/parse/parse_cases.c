#include "tester/checks/parse/parse_cases.h"

#include "internal/count_of.h"

#include <sys/stat.h>

#define EDIT(old, new) .from = (old), .to = (new)
#define WHOLE(new) EDIT(PLAIN_SCENE, new)
#define MAP(new) EDIT(PLAIN_MAP, new)
#define ROW(new) EDIT("100N001\n", new)
#define FLOOR(new) EDIT(FLOOR_VALUE, new)
#define NORTH(new) EDIT("@north~", new)

// clang-format off
static const parse_case cases[] = {
    {NULL, "any-order", "the elements in another order",
     EDIT(ELEMENTS, LINE_C LINE_EA LINE_F LINE_SO LINE_NO LINE_WE "\n"),
     .contradicts = FORM_ORDER},
    {NULL, "blank-lines", "blank lines between the elements",
     EDIT(LINE_NO LINE_SO, "\n\n" LINE_NO "\n\n\n" LINE_SO "\n"),
     .contradicts = FORM_BLANK_LINES},
    {NULL, "no-blank-lines", "no blank line at all", EDIT(COLORS, LINE_F LINE_C)},
    {NULL, "wide-gaps", "several spaces after each identifier",
     EDIT(LINE_EA "\nF ", "EA    @east~\n\nF    ")},
    {NULL, "indented-element", "an indented element", EDIT(LINE_SO, "  " LINE_SO),
     .open = true},
    {NULL, "trailing-space", "a space after a path", NORTH("@north~ "),
     .open = true},
    {NULL, "no-final-newline", "no newline after the last row", EDIT("1\n1111111\n", "1\n1111111"),
     .contradicts = FORM_BLANK_AFTER_MAP},
    {NULL, "blank-after-map", "blank lines after the map", MAP(PLAIN_MAP "\n\n"),
     .open = true, .contradicts = FORM_NO_FINAL_NEWLINE},
    {NULL, "color-extremes", "the colours 0,0,0 and 255,255,255",
     EDIT(LINE_F LINE_C, "F 0,0,0\nC 255,255,255\n")},
    {NULL, "color-leading-zeros", "leading zeros in a colour", FLOOR("085,120,050"),
     .open = true},
    {NULL, "shared-texture", "one texture on two sides", NORTH("@south~"),
     .open = true},
    {NULL, "texture-1x1", "a texture of one pixel", NORTH("@dot~"),
     .open = true, .contradicts = FORM_TEXTURE_SIZE},
    {NULL, "texture-3x5", "a texture of 3 by 5 pixels", NORTH("@odd~"),
     .open = true, .contradicts = FORM_TEXTURE_SIZE},
    {NULL, "texture-128x32", "a texture of 128 by 32 pixels", NORTH("@wide~"),
     .open = true, .contradicts = FORM_TEXTURE_SIZE},
    {NULL, "ragged-rows", "rows of different lengths",
     MAP("11111\n1000111\n100000111\n100N00001\n100011111\n11111\n"),
     .contradicts = FORM_MAP_SHAPE},
    {NULL, "indented-map", "spaces before some rows",
     MAP("  11111\n  10001\n1110001\n100N001\n1111111\n")},
    {NULL, "courtyard", "void inside a ring of walls",
     MAP("1111111\n1000001\n1011101\n101 101\n1011101\n1000001\n100N001\n1111111\n")},
    {NULL, "dots-in-name", "two dots in its name", .file = "level.one.cub"},

    {"scene-name", "extension", "the name scene.txt", .file = "scene.txt"},
    {"scene-name", "no-extension", "the name scenecub", .file = "scenecub"},
    {"scene-name", "longer", "the name scene.cube", .file = "scene.cube"},
    {"scene-name", "inside", "the name scene.cub.txt", .file = "scene.cub.txt"},
    {"scene-name", "no-stem", "the name .cub", .file = ".cub", .open = true},
    {"scene-name", "unprintable", "a control character in its name", .file = "sce\001ne.cub",
     .special_case = CASE_UNCLEAR},
    {"scene-unreadable", "absent", "no file", .special_case = CASE_ABSENT},
    {"scene-unreadable", "folder", "a folder in its place", .special_case = CASE_FOLDER},
    {"scene-unreadable", "forbidden", "no permission to read it", .special_case = CASE_FORBIDDEN},
    {"scene-empty", "no-bytes", "nothing in it", WHOLE("")},
    {"scene-empty", "blank", "only blank lines", WHOLE("\n  \n\n")},
    {"scene-not-text", "nul", "a NUL byte in its map", ROW("100N$01\n")},

    {"element-duplicate", "texture", "two NO lines", EDIT(LINE_EA, LINE_EA LINE_NO)},
    {"element-duplicate", "color", "two F lines", EDIT(LINE_F, LINE_F LINE_F)},
    {"element-duplicate", "seventh", "a second C line after all six", EDIT(LINE_C, LINE_C LINE_C)},
    {"element-missing", "texture", "no WE line", EDIT(LINE_WE, "")},
    {"element-missing", "floor", "no F line", EDIT(LINE_F, "")},
    {"element-missing", "ceiling", "no C line", EDIT(LINE_C, "")},
    {"element-after-map", "color", "its C line after the map",
     EDIT(LINE_C "\n" PLAIN_MAP, "\n" PLAIN_MAP "\n" LINE_C)},
    {"element-after-map", "map-first", "the map before every element",
     WHOLE(PLAIN_MAP "\n" ELEMENTS)},
    {"element-unknown", "word", "a line of prose", EDIT(LINE_F, "hello there\n" LINE_F)},
    {"element-unknown", "longer-identifier", "a NOX line", EDIT(LINE_SO, "NOX @north~\n" LINE_SO)},
    {"element-tab", "separator", "a tab after NO", EDIT("NO ", "NO\t")},
    {"value-missing", "texture", "NO and no path", EDIT(LINE_NO, "NO\n")},
    {"value-missing", "color", "F and no colour", EDIT(LINE_F, "F \n")},

    {"color-syntax", "two-numbers", "the colour 85,120", FLOOR("85,120")},
    {"color-syntax", "four-numbers", "the colour 85,120,50,7", FLOOR("85,120,50,7")},
    {"color-syntax", "double-comma", "the colour 85,,120,50", FLOOR("85,,120,50")},
    {"color-syntax", "trailing-comma", "the colour 85,120,50,", FLOOR("85,120,50,")},
    {"color-syntax", "empty-channel", "the colour 85,120,", FLOOR("85,120,")},
    {"color-syntax", "letter", "the colour 85,120,x", FLOOR("85,120,x")},
    {"color-syntax", "letter-after", "the colour 85,12x,50", FLOOR("85,12x,50")},
    {"color-syntax", "negative", "the colour -85,120,50", FLOOR("-85,120,50")},
    {"color-syntax", "space-in-number", "the colour 8 5,120,50", FLOOR("8 5,120,50")},
    {"color-range", "256", "the colour 85,256,50", FLOOR("85,256,50")},
    {"color-range", "ceiling", "the ceiling 80,60,300", EDIT(CEILING_VALUE, "80,60,300")},
    {"color-range", "overflow", "a channel of 4294967296, which wraps round to 0",
     FLOOR("4294967296,120,50")},
    {"color-spaces", "after-commas", "the colour 85, 120, 50", FLOOR("85, 120, 50")},

    {"texture-unreadable", "absent", "a texture that does not exist", NORTH("@absent~")},
    {"texture-unreadable", "absent-last", "an EA texture that does not exist",
     EDIT("@east~", "@absent~")},
    {"texture-unreadable", "folder", "a folder for a texture", NORTH("@folder~")},
    {"texture-unreadable", "forbidden", "a texture that may not be read", NORTH("@forbidden~")},
    {"texture-invalid", "empty", "an empty texture file", NORTH("@empty~")},
    {"texture-invalid", "prose", "a texture that is no picture", EDIT("@east~", "@prose~")},
    {"texture-invalid", "short", "a texture that is cut short", NORTH("@short~"),
     .open = true},
    {"texture-extension", "txt", "an XPM texture named north.txt", NORTH("@north.txt"),
     .open = true},
    {"texture-png", "png", "a PNG texture", NORTH("@north.png")},
    {"extension-case", "capitals", "a texture's extension in capitals", NORTH("@capitals%")},
    {"path-spaces", "space", "a space inside a path", NORTH("@north wall~")},
    {"path-case", "capital", "a path in the wrong letter case", NORTH("@North~")},
    {"path-not-from-scene", "relative", "a path from the working directory", NORTH("^north~"),
     .special_case = CASE_UNCLEAR, .contradicts = FORM_TEXTURE_PATH},
    {"path-not-from-cwd", "relative", "a path from the scene's folder", NORTH("../../../north~"),
     .special_case = CASE_UNCLEAR, .contradicts = FORM_TEXTURE_PATH | FORM_SCENE_PATH},

    {"map-missing", "none", "no map", MAP("")},
    {"map-character", "letter", "an X in the map", ROW("100N0X1\n"), .special_case = CASE_BONUS},
    {"map-character", "digit", "a 2 in the map", ROW("120N001\n"), .special_case = CASE_BONUS},
    {"map-character", "control", "a control character in the map", ROW("100N0\0011\n")},
    {"player-missing", "none", "no player", ROW("1000001\n")},
    {"player-multiple", "same", "two N in the map", ROW("100N0N1\n")},
    {"player-multiple", "different", "an N and a W in different rows", ROW("100N001\n1W00001\n")},
    {"map-open", "top", "a hole in the first row", EDIT("\n1111111\n", "\n1110111\n")},
    {"map-open", "bottom", "a hole in the last row", EDIT("1\n1111111\n", "1\n1110111\n")},
    {"map-open", "left", "a hole in the west wall", ROW("000N001\n")},
    {"map-open", "right", "a hole in the east wall", ROW("100N000\n")},
    {"map-open", "last-row-no-newline", "a hole in the last row, and no newline after it",
     EDIT("1\n1111111\n", "1\n1110111"), .twin = "1\n1111111"},
    {"map-open", "space-inside", "a space in the middle of the floor",
     EDIT("1000001\n100N", "100 001\n100N"), .twin = "1001001\n100N", .open = true},
    {"map-open", "long-row", "floor that juts out past the rows beside it", ROW("100N000001\n"),
     .twin = "100N001111\n", .contradicts = FORM_MAP_SHAPE},
    {"map-open", "player-on-edge", "the player in the outer wall", ROW("N000001\n")},
    {"map-open", "player-alone", "a map that is N alone", MAP("N\n")},
    {"map-open-unreachable", "second-room", "a hole in a room that cannot be reached",
     MAP("1111111\n1000101\n10N0100\n1111111\n"), .twin = "1111111\n1000101\n10N0101\n1111111\n"},
    {"floor-unreachable", "second-room", "a closed room that cannot be reached",
     MAP("1111111\n1000101\n10N0101\n1111111\n")},
    {"corner-gap", "corner", "no wall in one corner", EDIT("\n1111111\n", "\n 111111\n")},
    {"map-blank-line", "middle", "an empty line inside the map", ROW("\n100N001\n")},
    {"map-blank-line", "then-walls", "more walls after an empty line", MAP(PLAIN_MAP "\n1111111\n"),
     .twin = PLAIN_MAP "1111111\n", .open = true},
    {"map-tab", "after-row", "a tab between two walls", ROW("100N001\t1\n"),
     .twin = "100N001 1\n", .open = true},
    {"limit", "wide-map", "a row of more than 65,536 cells", EDIT("\n1111111\n", "\n1111111*\n"),
     .special_case = CASE_UNCLEAR},

    {"crlf", "every-line", "Windows line ends",
     WHOLE("NO @north~\r\nSO @south~\r\nWE @west~\r\nEA @east~\r\n\r\nF " FLOOR_VALUE "\r\nC "
           CEILING_VALUE "\r\n\r\n11111\r\n10001\r\n10N01\r\n11111\r\n")},
    {"bom", "utf-8", "a byte order mark", EDIT("NO ", "\xEF\xBB\xBFNO "),
     .contradicts = FORM_ELEMENTS_2020},
    {"dialect-2020", "resolution", "an R line", EDIT(LINE_NO, "R 640 480\n" LINE_NO),
     .contradicts = FORM_ELEMENTS_2020},
    {"dialect-spaced", "map", "a space after every cell",
     MAP("1 1 1 1 1\n1 0 0 0 1\n1 0 N 0 1\n1 1 1 1 1\n"), .twin = "11111\n10001\n10N01\n11111\n",
     .open = true},
    {"dialect-extended", "door", "a door in the map", ROW("100N001\n111D111\n"),
     .twin = "100N001\n1110111\n", .special_case = CASE_BONUS},
    {"dialect-extended", "comment", "a comment", EDIT(LINE_F, "# colours\n" LINE_F),
     .special_case = CASE_BONUS, .open = true},
};
// clang-format on

const parse_case *parse_case_at(size_t index) {
    return index < COUNT_OF(cases) ? &cases[index] : NULL;
}

sentence parse_case_name(const parse_case *c, const char *group) {
    return sentence_of("%s/%s/%s", group, c->code ? c->code : "valid", c->variant);
}

path parse_case_write(const suite *s, const parse_case *c, bool twin) {
    const sentence folder = parse_case_name(c, "parse");
    const path file = scene_path(s, folder.text, twin ? "twin.cub" : c->file);
    scene_write(s, &file, PLAIN_SCENE, twin && !c->twin ? NULL : c->from, twin ? c->twin : c->to);
    const special_case odd = twin ? CASE_NOTHING : c->special_case;
    if (odd == CASE_ABSENT || odd == CASE_FOLDER) {
        remove(file.text);
    }
    if (odd == CASE_FOLDER) {
        mkdir(file.text, 0700);
    } else if (odd == CASE_FORBIDDEN) {
        chmod(file.text, 0);
    }
    return file;
}
