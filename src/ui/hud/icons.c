#include "ui/hud/icons.h"

#include "ui/draw/paint.h"

enum { ART_SIDE = ICON_SIDE - 2, SMALL_ART_SIDE = SMALL_ICON_SIDE - 2 };
enum { OUTLINE_COLOR = 0x0A0810 };
enum { OUTLINE, LIGHTEST, LIGHT, PLAIN, DARK, SHADES };

// From dark to light, the shades of an icon's colour are + # o and O.
static const char *const gauge_icons[ART_SIDE] = {
    ".ooo...oo#. oo..ooo..o+ .O...O...O. ...ooooo... ...oOOo#...",
    "oOOo#.o###+ oOOOOO####+ Oo#.Oo#.Oo# ..oOO###o.. ..oO+++##..",
    "oOo#######+ oOoooo#++#+ Oo#.Oo#.Oo# .oO##O###+. ..o#...#+..",
    "oo########+ oOoooo#++#+ +++.+++.+++ oO###O####+ ..o#...#+..",
    "o#########+ oOoooo#++#+ O#+.O#+.O#+ o###OOo###+ ..#ooo##+..",
    ".########+. oOoooo#++#+ o#+.o#+.o#+ o#OOOOooo#+ ...+o#++...",
    ".#######++. .oOooo#+#+. o#+.o#+.o#+ o###Ooo++++ ....o#.....",
    "..#####++.. .oOooo#+#+. o#+.o#+.o#+ o####o+###+ ....o#oo...",
    "...###++... ..oOoo##+.. o#+.o#+.o#+ .o###o+##+. ....o#+....",
    "....#++.... ...ooO#+... +++.+++.+++ ..+#####+.. ....o#oo#..",
    ".....+..... .....#..... oo#.oo#.oo# ...+++++... ....#++++..",
};

static const char *const stat_icons[ART_SIDE] = {
    "..ooOOOo#.. ........... ........... .oooooo###.",
    ".oOOOooo##. ..oOOooo#.. ........... .+++++++++.",
    "oOOoooooo## .oOOoOo###. ...ooooo... ..O.....O..",
    "oOooooooo## oOOooOoo### .ooO###Ooo. ..Ooo###O..",
    "oo...o...## ####ooo++++ oOO#O..#OOo ...Oo##O...",
    "oo...o...#+ .o##ooo#++. OOO#...#OOO ....O#O....",
    "#oooo.oo##+ ..o#ooo++.. #OO#...#OO# ...O.#.O...",
    ".+#oo.o##+. ...o#o++... .##O+++O##. ..O..#..O..",
    "..ooooo##.. ....oo+.... ...#####... ..Ooo###O..",
    "..o.o.o.#.. .....#..... ........... .oooooo###.",
    "..#.#.#.+.. ........... ........... .+++++++++.",
};

static const char *const digits[ART_SIDE] = {
    ".OOOOO. ..OOO.. .OOOOO. .OOOOO. ...OOO. OOOOOOO .OOOOO. OOOOOOO .OOOOO. .OOOOO.",
    "OOOOOOO .OOOO.. OOOOOOO OOOOOOO ..OOOO. OOOOOOO OOOOOOO OOOOOOO OOOOOOO OOOOOOO",
    "oo...oo ooooo.. oo...oo oo...oo .ooooo. oo..... oo...oo ....ooo oo...oo oo...oo",
    "oo...oo ..ooo.. .....oo .....oo ooo.oo. oo..... oo..... ....oo. oo...oo oo...oo",
    "oo...oo ..ooo.. ....ooo ..oooo. oo..oo. oooooo. oooooo. ...ooo. .ooooo. ooooooo",
    "oo...oo ..ooo.. ..oooo. ..ooooo oo..oo. ooooooo ooooooo ...oo.. ooooooo .oooooo",
    "oo...oo ..ooo.. .oooo.. .....oo ooooooo .....oo oo...oo ..ooo.. oo...oo .....oo",
    "##...## ..###.. ###.... .....## ####### .....## ##...## ..###.. ##...## .....##",
    "##...## ..###.. ##..... ##...## ....##. ##...## ##...## ..###.. ##...## ##...##",
    "####### ####### ####### ####### ....##. ####### ####### ..###.. ####### #######",
    ".#####. ####### ####### .#####. ....##. .#####. .#####. ..###.. .#####. .#####.",
};

// clang-format off
static const char *const small_icons[SMALL_ART_SIDE] = {
    "oo.o# oOo#+ O.O.O .oo#. .....",
    "oO##+ oOo#+ o.o.o oO##+ oo#..",
    "o###+ oOo#+ +.+.+ o#O#+ o.#oo",
    ".##+. .oo+. #.#.# o###+ ###.#",
    "..+.. ..#.. #.#.# .+++. .....",
};

static const char *const small_digits[SMALL_ART_SIDE] = {
    "OOO .O. OOO OOO O.O OOO OOO OOO OOO OOO",
    "o.o oo. ..o ..o o.o o.. o.. ..o o.o o.o",
    "o.o .o. ooo .oo ooo ooo ooo ..o ooo ooo",
    "o.o .o. o.. ..o ..o ..o o.o .o. o.o ..o",
    "ooo ooo ooo ooo ..o ooo ooo .o. ooo ooo",
};
// clang-format on

// Images of one size, side by side with a space between them. The sizes include the outline.
typedef struct art_sheet {
    const char *const *rows;
    int32_t width, height;
    int32_t darkest; // of the shades that it has
} art_sheet;

static const art_sheet digit_sheet = {digits, DIGIT_WIDTH + 1, ICON_SIDE, PLAIN};
static const art_sheet small_digit_sheet = {small_digits, SMALL_DIGIT_WIDTH + 1, SMALL_ICON_SIDE,
                                            LIGHT};

uint32_t icon_color(icon which) {
    static const uint32_t colors[] = {
        [ICON_HEART] = 0xE5303C, [ICON_SHIELD] = 0x5B9BE0, [ICON_AMMO] = 0xE08A3C,
        [ICON_COIN] = 0xF2B632,  [ICON_KEY] = 0xD0B070,    [ICON_SKULL] = 0xC4B8A0,
        [ICON_GEM] = 0x2FC4A0,   [ICON_EYE] = 0x9C6CE8,    [ICON_HOURGLASS] = 0xD8A050,
    };
    return colors[which];
}

// The dots of one row of art, as a field of bits for each shade. The first has the blank dots.
static uint64_t shades_in_row(const char *marks, int32_t count) {
    static const uint8_t fields[] = {['+'] = DARK * ART_SIDE,
                                     ['#'] = PLAIN * ART_SIDE,
                                     ['o'] = LIGHT * ART_SIDE,
                                     ['O'] = LIGHTEST * ART_SIDE};
    uint64_t all = 0;
    for (int32_t column = 0; column < count; column++) {
        all |= UINT64_C(1) << fields[(uint8_t)marks[column]] << column;
    }
    return all;
}

// Each shade of the art is a bitmap, and so is its outline, which they partly cover.
static void draw_art(const clipped_canvas *target, int32_t x, int32_t y, int32_t dot,
                     const art_sheet *sheet, int32_t slot, uint32_t color) {
    const texel colors[SHADES] = {OUTLINE_COLOR, paint_lighten(color, 200),
                                  paint_lighten(color, 88), color, paint_darken(color, 160)};
    const int32_t count = sheet->darkest + 1;
    const int32_t columns = sheet->width - 2;
    uint32_t bitmaps[ICON_SIDE * SHADES];
    uint64_t shades = 0;
    uint32_t above = 0; // these are the dots of a row that are not blank
    uint32_t here = 0;
    for (int32_t row = 0; row < sheet->height; row++) {
        for (int n = LIGHTEST; n < count; n++) {
            bitmaps[row * count + n] = (uint32_t)(shades >> n * ART_SIDE & ((1U << ART_SIDE) - 1))
                                       << 1;
        }
        shades = row < sheet->height - 2
                     ? shades_in_row(sheet->rows[row] + slot * (columns + 1), columns)
                     : (1U << columns) - 1;
        const uint32_t below = (~(uint32_t)shades & ((1U << columns) - 1)) << 1;
        bitmaps[row * count + OUTLINE] = above | below | here << 1 | here >> 1;
        above = here;
        here = below;
    }
    const rect r = {x, y, sheet->width * dot, sheet->height * dot};
    paint_bitmap(target, r, &(dot_image){colors, count, bitmaps, dot});
}

static int32_t number_width(const art_sheet *sheet, uint32_t number) {
    int32_t width = sheet->width;
    for (; number >= 10; number /= 10) {
        width += sheet->width - 1;
    }
    return width;
}

static void draw_number(const clipped_canvas *target, int32_t x, int32_t y, int32_t dot,
                        const art_sheet *sheet, uint32_t number, uint32_t color) {
    int32_t left = number_width(sheet, number) - sheet->width;
    for (; left >= 0; left -= sheet->width - 1, number /= 10) {
        draw_art(target, x + left * dot, y, dot, sheet, (int32_t)(number % 10), color);
    }
}

void icon_draw(const clipped_canvas *target, int32_t x, int32_t y, int32_t dot, icon which,
               uint32_t color) {
    const bool is_gauge = which < ICON_SKULL;
    const art_sheet sheet = {is_gauge ? gauge_icons : stat_icons, ICON_SIDE, ICON_SIDE, DARK};
    draw_art(target, x, y, dot, &sheet, (int32_t)(is_gauge ? which : which - ICON_SKULL), color);
}

int32_t digits_width(uint32_t number) {
    return number_width(&digit_sheet, number);
}

void digits_draw(const clipped_canvas *target, int32_t x, int32_t y, int32_t dot, uint32_t number,
                 uint32_t color) {
    draw_number(target, x, y, dot, &digit_sheet, number, color);
}

void small_icon_draw(const clipped_canvas *target, int32_t x, int32_t y, int32_t dot, icon which,
                     uint32_t color) {
    const art_sheet sheet = {small_icons, SMALL_ICON_SIDE, SMALL_ICON_SIDE, DARK};
    draw_art(target, x, y, dot, &sheet, (int32_t)which, color);
}

int32_t small_digits_width(uint32_t number) {
    return number_width(&small_digit_sheet, number);
}

void small_digits_draw(const clipped_canvas *target, int32_t x, int32_t y, int32_t dot,
                       uint32_t number, uint32_t color) {
    draw_number(target, x, y, dot, &small_digit_sheet, number, color);
}
