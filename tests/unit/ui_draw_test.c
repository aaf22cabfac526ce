// 2D drawing, text and word wrapping.
#include "render/kernels/kernel.h"
#include "support/test.h"
#include "ui/text/paragraph.h"

enum { WIDTH = 600, HEIGHT = 12, BACKGROUND = 0x804020 };

typedef struct test_frame {
    uint32_t pixels[HEIGHT][WIDTH];
} test_frame;

static clipped_canvas clipped_canvas_on(test_frame *s) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        s->pixels[i / WIDTH][i % WIDTH] = BACKGROUND;
    }
    return (clipped_canvas){
        {(uint8_t *)s->pixels, sizeof s->pixels[0]}, {0, 0, WIDTH, HEIGHT}, kernel_at(0)};
}

static void a_fill_covers_only_the_overlap(void **state) {
    (void)state;
    test_frame s;
    const clipped_canvas whole = clipped_canvas_on(&s);
    const clipped_canvas e = clipped_canvas_within(&whole, (rect){2, 3, 10, 100});
    paint_fill(&e, (rect){-5, 5, 12, 100}, 0x123456);
    paint_fill(&e, (rect){5, 5, -3, 4}, 0);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            assert_int_equal(s.pixels[y][x], x >= 2 && x < 7 && y >= 5 ? 0x123456 : BACKGROUND);
        }
    }
}

static void blending_is_close_to_exact_and_never_carries(void **state) {
    (void)state;
    for (uint32_t opacity = 0; opacity < 256; opacity++) {
        for (uint32_t i = 0; i < 16 * 16; i++) {
            const uint32_t over = i / 16 * 17;
            const uint32_t under = i % 16 * 17;
            uint32_t pixel = under * 0x010101;
            paint_pixel((uint8_t *)&pixel, paint_premultiply(over * 0x010101, opacity));
            const uint32_t exact = (over * opacity + under * (255 - opacity)) / 255;
            const uint32_t slack = opacity % 255 ? 2 : 0;
            assert_int_equal(pixel, (pixel & 255) * 0x010101);
            assert_in_range((pixel & 255) + slack, exact, exact + 2 * slack);
        }
    }
}

static bool look_alike(const char *a, const char *b) {
    test_frame first, second;
    const clipped_canvas one = clipped_canvas_on(&first);
    const clipped_canvas other = clipped_canvas_on(&second);
    text_line_draw(&one, 0, 0, span_of(a), text_style_of(1, TEXT_COLOR));
    text_line_draw(&other, 0, 0, span_of(b), text_style_of(1, TEXT_COLOR));
    return memcmp(&first, &second, sizeof first) == 0;
}

static void a_line_looks_as_its_glyphs_do_one_by_one(void **state) {
    (void)state;
    const span line = span_of("Wavy jig, É! Привет ǅ WWWWWWWW iiiiiiiiiiiiiiiiii");
    for (int32_t round = 0; round < 8; round++) {
        const text_style style = {1 + round % 2,
                                  paint_premultiply(TEXT_COLOR, round & 2 ? 255 : 99),
                                  .has_outline = round & 4};
        test_frame want, got;
        const clipped_canvas one_by_one = clipped_canvas_on(&want);
        const clipped_canvas at_once = clipped_canvas_on(&got);
        text_line_draw(&at_once, -3, 2, line, style);
        int32_t x = -3;
        for (span rest = line; rest.length > 0;) {
            const char *start = rest.start;
            const glyph_box box = font_take_box(&rest);
            text_line_draw(&one_by_one, x, 2, span_between(start, rest.start), style);
            x += text_line_advance(box) * style.scale;
        }
        assert_memory_equal(&want, &got, sizeof want);
    }
}

// The character after the tilde is drawn as the box.
static void no_two_ascii_characters_look_alike(void **state) {
    (void)state;
    for (int a = ' '; a <= '~' + 1; a++) {
        for (int b = ' '; b < a; b++) {
            assert_false(look_alike((char[]){(char)a, 0}, (char[]){(char)b, 0}));
        }
    }
}

static void what_the_font_lacks_is_a_box(void **state) {
    (void)state;
    assert_true(look_alike("日\xFF\x1B", "\x7F\x7F\x7F"));
    assert_false(look_alike("·", "\x7F") || look_alike("…", "\x7F") || look_alike("→", "\x7F"));
    assert_true(look_alike("gar\u00ADdien", "gardien"));
}

static void expect_lines(const char *text, int32_t width, const char *const *lines) {
    span rest = span_of(text);
    for (; *lines; lines++) {
        assert_true(span_equals(paragraph_take_line(&rest, width).text, *lines));
    }
    assert_int_equal(rest.length, 0);
}

// A digit is 5 dots wide and a space 2, with 1 between any two.
static void lines_break_at_newlines_then_spaces_then_anywhere(void **state) {
    (void)state;
    assert_int_equal(text_line_width(span_of("12 34"), 3), 26 * 3);
    expect_lines("12 34 56", 26, (const char *[]){"12 34", "56", NULL});
    expect_lines("12 34 56", 25, (const char *[]){"12", "34", "56", NULL});
    expect_lines("1\n\n2", 99, (const char *[]){"1", "", "2", NULL});
    expect_lines("12345", 11, (const char *[]){"12", "34", "5", NULL});
    expect_lines("é→", -1, (const char *[]){"é", "→", NULL});
}

static void lines_keep_together_what_belongs_together(void **state) {
    (void)state;
    expect_lines("12 34\u00A056", 30, (const char *[]){"12", "34\u00A056", NULL});
    expect_lines("12 34\u202F56", 30, (const char *[]){"12", "34\u202F56", NULL});
    expect_lines("1234 « 5 » 6", 34, (const char *[]){"1234", "« 5 » 6", NULL});
    expect_lines("12 34 !", 27, (const char *[]){"12", "34 !", NULL});
    expect_lines("e\u0323\u0302o\u031B", -1, (const char *[]){"e\u0323\u0302", "o\u031B", NULL});
}

// Ink and shadow, wherever they fall.
static int32_t count_painted(const char *text, int32_t room) {
    enum { SIDE = 100, TOP = 20 };
    uint32_t pixels[SIDE][SIDE];
    const clipped_canvas whole = {
        {(uint8_t *)pixels, sizeof pixels[0]}, {0, 0, SIDE, SIDE}, kernel_at(0)};
    paint_fill(&whole, whole.clip, BACKGROUND);
    const paragraph p = paragraph_wrap(span_of(text), room);
    // A box's padding holds the accent of a small letter, and the shadow of a descender.
    const clipped_canvas e =
        clipped_canvas_within(&whole, (rect){0, TOP - 1, SIDE, paragraph_height(&p, FONT_LINE)});
    paragraph_draw_centered(room < SIDE ? &e : &whole, SIDE / 2, TOP, &p,
                            text_style_of(1, TEXT_COLOR));
    int32_t count = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        count += pixels[i / SIDE][i % SIDE] != BACKGROUND;
    }
    return count;
}

static void accents_are_not_clipped_and_clear_the_line_above(void **state) {
    (void)state;
    assert_int_equal(count_painted("Ẩgy Ẩgy Ẩgy", 20), 3 * count_painted("Ẩgy", 999));
    assert_int_equal(count_painted("Éỵș Éỵș Éỵș", 20), 3 * count_painted("Éỵș", 999));
    assert_int_equal(count_painted("gég gég gég", 20), 3 * count_painted("gég", 999));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fill_covers_only_the_overlap),
        cmocka_unit_test(blending_is_close_to_exact_and_never_carries),
        cmocka_unit_test(a_line_looks_as_its_glyphs_do_one_by_one),
        cmocka_unit_test(no_two_ascii_characters_look_alike),
        cmocka_unit_test(what_the_font_lacks_is_a_box),
        cmocka_unit_test(lines_break_at_newlines_then_spaces_then_anywhere),
        cmocka_unit_test(lines_keep_together_what_belongs_together),
        cmocka_unit_test(accents_are_not_clipped_and_clear_the_line_above),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
