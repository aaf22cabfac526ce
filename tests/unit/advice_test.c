// Each common mistake gets the advice that fits it.
#include "base/macros.h"
#include "support/assert_findings.h"
#include "support/test.h"

#define WALLS "NO north.xpm|SO south.xpm|WE west.xpm|EA east.xpm|"
#define ROOM "|111|1N1|111"
#define WITH(lines) MEMORY_FS_HEADER lines ROOM
#define FLOOR(value) WALLS "C 1,2,3|F " value ROOM
#define NORTH(path) "NO " path "|SO south.xpm|WE west.xpm|EA east.xpm|F 1,2,3|C 1,2,3" ROOM
#define CELL(character) MEMORY_FS_HEADER "1111|1N" character "1|1111"

typedef struct mistake {
    const char *lines, *words;
} mistake;

static void assert_advice(const mistake *mistakes, size_t count) {
    memory_fs d = {0};
    memory_fs_put_xpm(&d, "four.xpm", 4, 1, (uint32_t[4]){0});
    memory_fs_put_xpm(&d, "three.xpm", 3, 2, (uint32_t[6]){0});
    memory_fs_put_xpm(&d, "disguised.png", 1, 1, (uint32_t[1]){0});
    memory_fs_put_text(&d, "photo.png", "\xFF\xD8\xFF\xE0 a photograph");
    memory_fs_put_text(&d, "empty.png", "");
    memory_fs_put_text(&d, "short.ogg", "OggS");
    memory_fs_put(&d, "wide.legend", "\xFE\xFF\0F", 4);
    memory_fs_put(&d, "picture.legend", "\x89PNG\r\n\x1A\n\0", 9);
    for (size_t i = 0; i < count; i++) {
        assert_says(&d, mistakes[i].lines, mistakes[i].words);
    }
    memory_fs_clear(&d);
}

static void colours(void **state) {
    (void)state;
    static const mistake mistakes[] = {
        {FLOOR("0xDC6400"), "write 220,100,0"},
        {FLOOR("0X0a0B0c"), "write 10,11,12"},
        {FLOOR("#XYZ"), "a line of its own"},
        {FLOOR("1,O,3"), "the letter O"},
        {FLOOR("1,two,3"), "from 0 to 255"},
        {FLOOR("1,2,3 # brown"), "a line of its own"},
        {FLOOR("1,2,3 # red-ish"), "a line of its own"},
        {FLOOR("1,2,3 brown"), "as in 220,100,0"},
        {FLOOR("1,2oo,3"), "the letter O"},
        {FLOOR("1,+2,3"), "without a sign"},
    };
    assert_advice(mistakes, COUNT_OF(mistakes));
}

static void cells(void **state) {
    (void)state;
    static const mistake mistakes[] = {
        {CELL("o"), "the digit 0"},
        {CELL("l"), "the digit 1"},
        {CELL("I"), "the digit 1"},
        {CELL("w"), "already a player"},
        {MEMORY_FS_HEADER "111|1N1|# the end|111", "a comment must stand above the map"},
    };
    assert_advice(mistakes, COUNT_OF(mistakes));
}

static void elements(void **state) {
    (void)state;
    static const mistake mistakes[] = {
        {WITH("AMBIENT=1,2,3"), "in place of the '='"},
        {WITH("/* A note about it */"), "a comment starts with #"},
        {WITH("; A note about it"), "a comment starts with #"},
        {WITH("FOG 1, 2, 3"), "a colour and then a distance"},
        {WITH("USE tiles.txt"), "must end in .legend"},
        {WITH("USE wide.legend"), "saved as UTF-16"},
        {WITH("USE picture.legend"), "a PNG file, not text"},
        {WITH("MUSIC short.ogg"), "is not an Ogg file"},
    };
    assert_advice(mistakes, COUNT_OF(mistakes));
}

static void paths(void **state) {
    (void)state;
    static const mistake mistakes[] = {
        {NORTH("'north.xpm'"), "without quotes"},
        {NORTH("~/pictures/brick.xpm"), "only a shell knows ~"},
        {NORTH("/pictures/brick.xpm"), "does not exist"},
        {NORTH("pictures\\brick.xpm"), "not by a backslash"},
        {NORTH("disguised.png"), "rename it to end in .xpm"},
        {NORTH("photo.png"), "it is a JPEG file"},
        {NORTH("empty.png"), "'empty.png': "},
    };
    assert_advice(mistakes, COUNT_OF(mistakes));
}

static void tiles(void **state) {
    (void)state;
    static const mistake mistakes[] = {
        {WITH("TILE a wall frames=many"), "from 1 to 256"},
        {WITH("TILE a wall frames=257"), "from 1 to 256"},
        {WITH("TILE a floor ceiling=blue"), "the word sky"},
        {WITH("TILE a floor floor=#F00"), "write 255,0,0"},
        {WITH("TILE a door key=red!"), "cannot be named 'red!'"},
        {WITH("TILE a door key=red~"), "cannot be named 'red~'"},
        {WITH("TILE a enemy texture=four.xpm drops=key"), "not one character"},
        {WITH("TILE a enemy texture=four.xpm frames=2 pain=three.xpm"), "texture's: 2 pixels"},
        {WITH("TILE a enemy pain=three.xpm"), "texture="},
        {WITH("TILE a enemy pain=three.xpm texture=four.xpm frames=3"), "4 pixels"},
        {WITH("TILE a enemy texture=four.xpm missile=gone.xpm"), "gone.xpm"},
    };
    assert_advice(mistakes, COUNT_OF(mistakes));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours), cmocka_unit_test(cells), cmocka_unit_test(elements),
        cmocka_unit_test(paths),   cmocka_unit_test(tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
