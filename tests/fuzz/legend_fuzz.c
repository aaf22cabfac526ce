// Any bytes as a legend, which a scene names or the options do. The scene must pass the audit.
#include <string.h>

#include "base/hash.h"
#include "rig/fixture_files.h"
#include "rig/invariants.h"

enum { USUAL_REQUESTS = 250 }; // for memory, in loading a seed

static const char *const legend = "maps/fuzzed.legend";
static const char path[] = "maps/maze.cub";

#define MAP "1111111\n1Nabcd1\n1111111\n"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const bool is_given = size % 2;
    const char *scene = is_given ? MAP : "USE fuzzed.legend\n" MAP;
    fixture_files_with(path, scene, strlen(scene));
    cub_scene_options options = fixture_files_with(legend, bytes, size);
    options.legends = &legend;
    options.legend_count = is_given;
    options.guess = size % 8 >= 6;

    cub_checker *checker;
    must(cub_checker_create(NULL, &checker));
    const cub_status verdict = check_invariants(checker, path, &options);
    cub_checker_destroy(checker);

    const uint64_t dice = hash_span(HASH_START, (span){(const char *)bytes, size}) >> 32;
    if (dice % 4 == 0) {
        check_out_of_memory(path, options, 1 + dice / 4 % USUAL_REQUESTS, verdict);
    }
    return 0;
}
