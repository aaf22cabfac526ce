// The font's glyphs. tests/cli/test_text.py compares it with Unicode's data.
#include "image/font/font.h"

#include <string.h>

#include "base/macros.h"
#include "image/font/bitmaps.h"
#include "support/test.h"

static bool are_alike(const glyph *a, const glyph *b) {
    return a->box.width == b->box.width && memcmp(a->rows, b->rows, sizeof a->rows) == 0;
}

static glyph glyph_of(const char *character) {
    span rest = span_of(character);
    const glyph g = font_take_glyph(&rest);
    assert_int_equal(rest.length, 0);
    return g;
}

static void the_sheets_are_sorted_and_every_glyph_is_a_rectangle(void **state) {
    (void)state;
    int32_t before = 0;
    for (const font_sheet *s = font_sheets; s < font_sheets + font_sheet_count; s++) {
        for (size_t i = 0; s->codes[i]; before = s->codes[i++]) {
            assert_true(s->codes[i] > before);
            for (size_t y = 1, x = i * SHEET_SLOT_WIDTH; y < FONT_HEIGHT; y++) {
                assert_int_equal(glyph_art_width(&s->rows[y][x]), glyph_art_width(&s->rows[0][x]));
            }
        }
    }
}

static void ascii_is_measured_as_wide_as_it_is_drawn(void **state) {
    (void)state;
    for (int code = SHEET_FIRST_CODE; code < SHEET_BOX_CODE; code++) {
        const char character[] = {(char)code, '\0'};
        span rest = span_of(character);
        assert_int_equal(font_take_box(&rest).width, glyph_of(character).box.width);
    }
}

#define LATIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static void the_letters_of_an_alphabet_can_be_told_apart(void **state) {
    (void)state;
    static const char *const alphabets[] = {
        LATIN "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿßœÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŸŒőűŐŰ",
        LATIN "áąăâćčçďđéęěėğģíįıîķĺľłļńňņóôŕřśšşșťţțúůųūýźżžĄĂĆČĎĐĘĚĞİĽŁŃŇŘŚŠŞȘŤŢȚŮŹŻŽ",
        LATIN "àảãáạăằẳẵắặâầẩẫấậêềểễếệìỉĩíịôồổỗốộơờởỡớợưừửữứựỳỷỹýỵẰẲẴẮẶẦẨẪẤẬỜỞỠỚỢỪỬỮỨỰ",
        LATIN "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜüɛɔŋɓɗƙƴɖƒɣʋəɲẹọṣƐƆŊƁƊƘƳƉƑƔƲƏƝ",
        "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏἀἁἂἃἄἅἆἇὰᾶᾳἈἉἌ",
        ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
         "ґєіїўђјљњћџѓќѕәғқңөұүһҳҷҗӣӯҐЄІЇЎЂЈЉЊЋЏЃЌЅӘҒҚҢӨҰҮҺҲҶҖ"),
    };
    for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
        for (span rest = span_of(alphabets[i]); rest.length > 0;) {
            const char *at = rest.start;
            const glyph g = font_take_glyph(&rest);
            assert_false(g.is_missing);
            for (span later = rest; later.length > 0;) {
                const char *other_at = later.start;
                const glyph other = font_take_glyph(&later);
                if (are_alike(&g, &other) && memcmp(at, other_at, (size_t)(rest.start - at)) != 0) {
                    fail_msg("%.*s looks like %.*s", (int)(rest.start - at), at,
                             (int)(later.start - other_at), other_at);
                }
            }
        }
    }
}

static void an_accent_stands_clear_of_its_letter(void **state) {
    (void)state;
    const glyph plain = glyph_of("E");
    const glyph accented = glyph_of("É");
    for (int32_t y = -1; y < FONT_HEIGHT; y++) {
        assert_int_equal(glyph_row(&accented, y), glyph_row(&plain, y));
    }
    assert_true(glyph_row(&accented, -3) > glyph_row(&accented, -2)); // it leans right
    const glyph dotted = glyph_of("ï");
    assert_int_equal(glyph_row(&dotted, 0), 5); // two dots, and not the one of the i between them
}

static void the_order_of_marks_matters_only_on_one_side_of_the_letter(void **state) {
    (void)state;
    const glyph whole = glyph_of("ệ");
    const char *const same[] = {"e\u0302\u0323", "e\u0323\u0302", "ê\u0323", "ẹ\u0302"};
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        const glyph g = glyph_of(same[i]);
        assert_true(are_alike(&g, &whole));
    }
    const glyph one = glyph_of("u\u0308\u0304");
    const glyph other = glyph_of("u\u0304\u0308");
    assert_false(are_alike(&one, &other));
}

static void a_letter_has_up_to_four_marks(void **state) {
    (void)state;
    const glyph high = glyph_of("Å\u030A\u030A\u030A");
    const glyph low = glyph_of("y\u0325\u0325\u0325\u0325");
    assert_false(high.is_missing || low.is_missing);
    assert_int_equal(high.box.top, -4 * 4); // a ring and its gap are four rows
    assert_int_equal(low.box.bottom, FONT_HEIGHT + 4 * 4);
    assert_true(glyph_of("Å\u030A\u030A\u030A\u030A").is_missing);
    assert_true(glyph_of("\u0301").is_missing);
    assert_true(glyph_of("鍵\u0301").is_missing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sheets_are_sorted_and_every_glyph_is_a_rectangle),
        cmocka_unit_test(ascii_is_measured_as_wide_as_it_is_drawn),
        cmocka_unit_test(the_letters_of_an_alphabet_can_be_told_apart),
        cmocka_unit_test(an_accent_stands_clear_of_its_letter),
        cmocka_unit_test(the_order_of_marks_matters_only_on_one_side_of_the_letter),
        cmocka_unit_test(a_letter_has_up_to_four_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
