#include "render/hud/emblems.h"

#include "render/hud/stamp.h"

enum { ART_SIDE = EMBLEM_SIDE - 2, OUTLINE_COLOR = 0x0A0810 };

// From dark to light, the shades of an emblem's colour are + # o and O.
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

static const char *const tally_icons[ART_SIDE] = {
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

static const char *const numerals[ART_SIDE] = {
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

uint32_t emblem_color(icon which) {
    static const uint32_t colors[] = {
        [ICON_HEART] = 0xE5303C, [ICON_SHIELD] = 0x5B9BE0, [ICON_ROUNDS] = 0xE08A3C,
        [ICON_COIN] = 0xF2B632,  [ICON_KEY] = 0xD0B070,    [ICON_SKULL] = 0xC4B8A0,
        [ICON_GEM] = 0x2FC4A0,   [ICON_EYE] = 0x9C6CE8,    [ICON_HOURGLASS] = 0xD8A050,
    };
    return colors[which];
}

static texel shade_of(char mark, uint32_t color) {
    switch (mark) {
    case '+':
        return paint_dim(color, 160);
    case 'o':
        return paint_paler(color, 88);
    case 'O':
        return paint_paler(color, 200);
    default:
        return color;
    }
}

// Draws the art that starts `from` characters into each row of a sheet.
static void draw_art(const easel *e, rect r, int32_t dot, const char *const *sheet, int32_t from,
                     uint32_t color) {
    texel texels[EMBLEM_SIDE * EMBLEM_SIDE];
    for (size_t i = 0; i < COUNT_OF(texels); i++) {
        texels[i] = TEXEL_TRANSPARENT;
    }
    const int32_t width = r.width / dot;
    for (int32_t i = 0; i < (width - 2) * ART_SIDE; i++) {
        const char mark = sheet[i % ART_SIDE][from + i / ART_SIDE];
        if (mark == '.') {
            continue;
        }
        texel *at = &texels[(i / ART_SIDE + 1) * EMBLEM_SIDE + i % ART_SIDE + 1];
        *at = shade_of(mark, color);
        texel *const neighbours[] = {at - 1, at + 1, at - EMBLEM_SIDE, at + EMBLEM_SIDE};
        for (size_t n = 0; n < COUNT_OF(neighbours); n++) {
            *neighbours[n] = *neighbours[n] == TEXEL_TRANSPARENT ? OUTLINE_COLOR : *neighbours[n];
        }
    }
    stamp_image(e, r, &(image){(uint32_t)width, EMBLEM_SIDE, EMBLEM_SIDE, texels}, GAIN_NONE);
}

void emblem_draw_icon(const easel *e, int32_t x, int32_t y, int32_t dot, icon which,
                      uint32_t color) {
    const bool is_gauge = which < ICON_SKULL;
    const int32_t slot = (int32_t)(is_gauge ? which : which - ICON_SKULL);
    draw_art(e, (rect){x, y, EMBLEM_SIDE * dot, EMBLEM_SIDE * dot}, dot,
             is_gauge ? gauge_icons : tally_icons, slot * (ART_SIDE + 1), color);
}

int32_t emblem_number_width(uint32_t number) {
    int32_t width = NUMERAL_WIDTH + 1;
    for (; number >= 10; number /= 10) {
        width += NUMERAL_WIDTH;
    }
    return width;
}

void emblem_draw_number(const easel *e, int32_t x, int32_t y, int32_t dot, uint32_t number,
                        uint32_t color) {
    int32_t left = emblem_number_width(number) - 1 - NUMERAL_WIDTH;
    for (; left >= 0; left -= NUMERAL_WIDTH, number /= 10) {
        draw_art(e, (rect){x + left * dot, y, (NUMERAL_WIDTH + 1) * dot, EMBLEM_SIDE * dot}, dot,
                 numerals, (int32_t)(number % 10) * NUMERAL_WIDTH, color);
    }
}
