// Real XPM files must decode to the pixels that ImageMagick found in them. They are not ours to
// ship, so CUB3D_CORPUS names their folder. Each row of its textures.tsv is a project, a path, a
// width, a height, and the SHA-256 of the pixels as R, G, B, A.
#include <stdio.h>
#include <stdlib.h>

#include "base/limits.h"
#include "base/lines.h"
#include "base/string_builder.h"
#include "image/decoder.h"
#include "support/test.h"
#include "sys/default_allocator.h"

enum { SKIPPED = 77, SHA256_DIGITS = 64 };

static span read_file(arena *storage, span folder, span name) {
    text path = {.storage = storage};
    text_add_format(&path, "%s/%.*s/%.*s", getenv("CUB3D_CORPUS"), SPAN_ARGS(folder),
                    SPAN_ARGS(name));
    FILE *stream = fopen(text_string(&path), "rb");
    assert_non_null(stream);
    text bytes = {.storage = storage};
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, stream)) > 0;) {
        text_add(&bytes, (span){block, count});
    }
    fclose(stream);
    return text_span(&bytes);
}

static void hash_pixels(const image *decoded, char sha256[static SHA256_DIGITS + 1]) {
    FILE *pixels = tmpfile();
    assert_non_null(pixels);
    for (uint32_t y = 0; y < decoded->height; y++) {
        for (uint32_t x = 0; x < decoded->width; x++) {
            const texel t = image_column(decoded, x)[y];
            const uint8_t rgba[] = {(uint8_t)(t >> 16), (uint8_t)(t >> 8), (uint8_t)t,
                                    (uint8_t)(255 - (t >> 24))};
            fwrite(rgba, 1, sizeof rgba, pixels);
        }
    }
    rewind(pixels);
    char command[40];
    snprintf(command, sizeof command, "sha256sum /dev/fd/%d", fileno(pixels));
    FILE *output = popen(command, "r");
    assert_non_null(fgets(sha256, SHA256_DIGITS + 1, output));
    assert_int_equal(pclose(output), 0);
    fclose(pixels);
}

static bool decodes_as_listed(span row) {
    arena memory = sys_arena(NULL);
    const span project = span_take_field(&row, '\t');
    const span path = span_take_field(&row, '\t');
    decoder d = {.storage = &memory, .scratch = &memory, .pixels_allowed = LIMIT_SCENE_PIXELS};
    char sha256[SHA256_DIGITS + 1] = "";
    if (xpm_decode(&d, read_file(&memory, project, path))) {
        hash_pixels(&d.picture, sha256);
    }
    char got[100];
    snprintf(got, sizeof got, "%u\t%u\t%s", d.picture.width, d.picture.height, sha256);
    arena_release(&memory);
    if (!span_equals(row, got)) {
        print_error("%.*s/%.*s: %s%s\n", SPAN_ARGS(project), SPAN_ARGS(path), got,
                    d.outcome.message);
    }
    return span_equals(row, got);
}

static void every_texture_has_its_hash(void **state) {
    (void)state;
    arena memory = sys_arena(NULL);
    lines table = lines_of(read_file(&memory, span_of("."), span_of("textures.tsv")));
    line row;
    lines_next(&table, &row); // the heading
    unsigned total = 0;
    unsigned right = 0;
    for (; lines_next(&table, &row); total++) {
        right += decodes_as_listed(row.text);
    }
    arena_release(&memory);
    print_message("%u of %u textures\n", right, total);
    assert_true(total > 0 && right == total);
}

int main(void) {
    if (!getenv("CUB3D_CORPUS")) {
        puts("Skipped: CUB3D_CORPUS is not set");
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_texture_has_its_hash)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
