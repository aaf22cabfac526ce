#include "support/assert_decoding.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "support/counting_allocator.h"
#include "support/test.h"

// `storage` may be NULL.
static decoder run(decode_function *decode, span file, arena *storage, counting_allocator *l) {
    arena scratch = counting_arena(l);
    decoder d = {.storage = storage, .scratch = &scratch, .pixels_allowed = LIMIT_SCENE_PIXELS};
    const bool decoded = decode(&d, file);
    assert_int_equal(decoded, d.outcome.result == DECODE_OK);
    assert_null(scratch.newest);
    d.scratch = NULL;
    return d;
}

static decoder run_both_ways(decode_function *decode, span file, arena *storage,
                             counting_allocator *l) {
    const decode_outcome checked = run(decode, file, NULL, l).outcome;
    assert_int_equal(l->live, 0);
    const decoder kept = run(decode, file, storage, l);
    assert_memory_equal(&checked, &kept.outcome, offsetof(decode_outcome, message));
    assert_string_equal(checked.message, kept.outcome.message);
    return kept;
}

static int distance(texel a, texel b) {
    int largest = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        largest = MAX(largest, abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
    }
    return largest;
}

void assert_decodes(decode_function *decode, span file, uint32_t width, uint32_t height,
                    const texel *want) {
    assert_decodes_near(decode, file, width, height, want, 0);
}

void assert_decodes_near(decode_function *decode, span file, uint32_t width, uint32_t height,
                         const texel *want, int tolerance) {
    counting_allocator l = {0};
    arena storage = counting_arena(&l);
    const decoder d = run_both_ways(decode, file, &storage, &l);
    assert_string_equal(d.outcome.message, "");
    assert_int_equal(d.outcome.result, DECODE_OK);
    assert_int_equal(d.picture.width, width);
    assert_int_equal(d.picture.height, height);
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            const texel got = image_column(&d.picture, x)[y];
            if (distance(got, want[y * width + x]) > tolerance) {
                fail_msg("(%u, %u) is %08X, not %08X", x, y, got, want[y * width + x]);
            }
        }
    }
    arena_release(&storage);
    assert_int_equal(l.live, 0);
}

decode_outcome assert_refuses(decode_function *decode, span file, decode_result why) {
    counting_allocator l = {0};
    arena storage = counting_arena(&l);
    const decode_outcome outcome = run_both_ways(decode, file, &storage, &l).outcome;
    assert_int_equal(outcome.result, why);
    assert_int_equal(outcome.message[0] != '\0', why == DECODE_INVALID);
    assert_in_range(l.largest, 0, 1 << 20);
    arena_release(&storage);
    assert_int_equal(l.live, 0);
    return outcome;
}

void assert_invalid(decode_function *decode, span file, const char *words) {
    const decode_outcome outcome = assert_refuses(decode, file, DECODE_INVALID);
    if (!strstr(outcome.message, words)) {
        fail_msg("'%s' lacks '%s'", outcome.message, words);
    }
}

void assert_survives_no_memory(decode_function *decode, span file) {
    for (size_t refuse = 1;; refuse++) {
        counting_allocator l = {.refuse = refuse};
        arena storage = counting_arena(&l);
        const decode_result result = run(decode, file, &storage, &l).outcome.result;
        arena_release(&storage);
        assert_int_equal(l.live, 0);
        if (l.requests < refuse) {
            assert_int_equal(result, DECODE_OK);
            assert_true(refuse > 1);
            return;
        }
        assert_int_equal(result, DECODE_NO_MEMORY);
    }
}
