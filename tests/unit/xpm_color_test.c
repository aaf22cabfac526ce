// The colours of XPM files. The values of names are those of X11's rgb.txt.
#include <stdio.h>

#include "image/xpm_color.h"
#include "support/assert_decoding.h"
#include "support/test.h"

static span file_with(const char *definition, char file[static 100]) {
    snprintf(file, 100, "\"1 1 1 1\",\n\"a %s\",\n\"a\"", definition);
    return span_of(file);
}

static void assert_color(const char *definition, texel want) {
    char file[100];
    assert_decodes(xpm_decode, file_with(definition, file), 1, 1, &want);
}

static void channels_have_one_to_four_digits(void **state) {
    (void)state;
    assert_color("c #F00", 0xFF0000);
    assert_color("c #18c", 0x1188CC);
    assert_color("c #12aBcD", 0x12ABCD);
    assert_color("c #FFF888000", 0xFF8800);
    assert_color("c #FFFF00000000", 0xFF0000);
    assert_color("c #121234345656", 0x123456);
}

static void a_fourth_channel_is_ignored(void **state) {
    (void)state;
    assert_color("c #12345678", 0x123456);
    assert_color("c #12345600", 0x123456);
    assert_color("c #18C0", 0x1188CC);
    assert_color("c #121234345656FFFF", 0x123456);
}

static void names_are_those_of_x11(void **state) {
    (void)state;
    assert_color("c light blue", 0xADD8E6);
    assert_color("c LightBlue", 0xADD8E6);
    assert_color("c gray50", 0x7F7F7F);
    assert_color("c GREY50", 0x7F7F7F);
    assert_color("c dark slate grey", 0x2F4F4F);
    assert_color("c light goldenrod yellow", 0xFAFAD2);
    assert_color("c alice blue", 0xF0F8FF);
    assert_color("c YellowGreen", 0x9ACD32);
    // These three are something else on the web.
    assert_color("c green", 0x00FF00);
    assert_color("c gray", 0xBEBEBE);
    assert_color("c maroon", 0xB03060);
}

// The values are what `convert xc:NAME -depth 8 txt:-` prints.
static void imagemagick_has_more_colors(void **state) {
    (void)state;
    assert_color("c MediumForestGreen", 0x32814B);
    assert_color("c MediumGoldenRod", 0xD1C166);
    assert_color("c fractal", 0x808080);
    assert_color("c opaque", 0x000000);
    assert_color("c matte", TEXEL_TRANSPARENT);
    assert_color("c freeze", TEXEL_TRANSPARENT);
    assert_color("c gray(50%)", 0x7F7F7F);
    assert_color("c gray(128)", 0x808080);
    assert_color("c rgb(10%, 20, 255)", 0x1914FF);
    assert_color("c srgb(1,2,3)", 0x010203);
}

static void minilibx_knows_long_names_by_two_words(void **state) {
    (void)state;
    assert_color("c dark slate", 0x2F4F4F);
    assert_color("c deep sky", 0x00BFFF);
    assert_color("c light goldenrod", 0xEEDD82); // but this is a name of X11's too
}

static void none_is_transparent_and_black_is_not(void **state) {
    (void)state;
    assert_color("c None", TEXEL_TRANSPARENT);
    assert_color("c none", TEXEL_TRANSPARENT);
    assert_color("c #None", TEXEL_TRANSPARENT);
    assert_color("s None c None", TEXEL_TRANSPARENT);
    assert_color("c black", 0);
    assert_color("c #000000", 0);
}

static void the_best_display_is_chosen(void **state) {
    (void)state;
    assert_color("c red m white", 0xFF0000);
    assert_color("m white c red", 0xFF0000);
    assert_color("s sky high c light blue m white", 0xADD8E6);
    assert_color("m black g gray50 g4 white", 0x7F7F7F);
    assert_color("m white", 0xFFFFFF);
    assert_color("s c c red", 0xFF0000);
}

static void anything_else_is_a_fault_on_its_line(void **state) {
    (void)state;
    static const char *const definitions[] = {
        "c nosuch",
        "c #",
        "c #12",
        "c #12345",
        "c #1234567",
        "c #12345G",
        "c #123456GG",
        "c #red",
        "c FF0000",
        "c gray101",
        "c gray(101%)",
        "c gray(1",
        "c rgb(1,2)",
        "c rgb(1,2,256)",
        "c hsl(1,2,3)",
        "c red blue",
        "c",
        "s label",
        "red",
        "c #123451234512345",
        "c lightgoldenrodyellowlightgoldenrodyellow",
    };
    for (size_t i = 0; i < COUNT_OF(definitions); i++) {
        char file[100];
        const span bytes = file_with(definitions[i], file);
        assert_int_equal(assert_refuses(xpm_decode, bytes, DECODE_INVALID).line, 2);
    }
    texel color;
    assert_false(xpm_color_parse((span){"red\0dish", 8}, &color));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(channels_have_one_to_four_digits),
        cmocka_unit_test(a_fourth_channel_is_ignored),
        cmocka_unit_test(names_are_those_of_x11),
        cmocka_unit_test(imagemagick_has_more_colors),
        cmocka_unit_test(minilibx_knows_long_names_by_two_words),
        cmocka_unit_test(none_is_transparent_and_black_is_not),
        cmocka_unit_test(the_best_display_is_chosen),
        cmocka_unit_test(anything_else_is_a_fault_on_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
