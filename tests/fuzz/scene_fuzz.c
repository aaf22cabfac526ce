// Any bytes as a scene. It must pass the audit, and mending a second time must change nothing.
#include <assert.h>

#include "rig/fixture_files.h"
#include "rig/invariants.h"

static const char path[] = "maps/maze.cub";

static void check_mending(cub_checker *checker, const cub_scene_options *options,
                          cub_status verdict) {
    cub_fixed_text mended;
    must(cub_checker_fix(checker, path, options, &mended));
    if (!mended.changes[0]) {
        return;
    }
    assert(is_printable(mended.changes, true));
    const size_t size = mended.size;
    fixture_files_with(path, mended.bytes, size);
    must(cub_checker_fix(checker, path, options, &mended));
    assert(mended.size == size && !mended.changes[0]);
    if (verdict == CUB_OK) {
        must(cub_checker_check(checker, path, options, NULL));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    cub_scene_options options = fixture_files_with(path, bytes, size);
    // The size chooses the rule set, so that every input is a plain scene.
    options.rules = (cub_rules)(size % CUB_RULE_SET_COUNT);
    cub_checker *checker;
    must(cub_checker_create(NULL, &checker));
    check_mending(checker, &options, check_invariants(checker, path, &options));
    cub_checker_destroy(checker);
    return 0;
}
