#include "generate/generator.h"

#include <assert.h>
#include <string.h>

#include "base/limits.h"
#include "base/macros.h"
#include "generate/map_text.h"
#include "generate/wall_textures.h"

enum { DEFAULT_WIDTH = 33, DEFAULT_HEIGHT = 25 };

static_assert((int)CUB_GENERATE_MAX_SIDE <= LIMIT_MAP_SIDE &&
                  (int)CUB_GENERATE_MAX_CELLS <= LIMIT_MAP_CELLS,
              "every generated scene must load");

static bool is_valid_size(uint32_t width, uint32_t height) {
    return MIN(width, height) >= CUB_GENERATE_MIN_SIDE &&
           MAX(width, height) <= CUB_GENERATE_MAX_SIDE &&
           (uint64_t)width * height <= CUB_GENERATE_MAX_CELLS;
}

cub_status generator_run(arena *storage, const cub_generate_options *options, cub_generated *out) {
    const uint32_t width = options->width ? options->width : DEFAULT_WIDTH;
    const uint32_t height = options->height ? options->height : DEFAULT_HEIGHT;
    if ((unsigned)options->kind > CUB_GENERATE_ROOMS || !is_valid_size(width, height)) {
        return CUB_BAD_ARGUMENT;
    }
    map_text map;
    if (!map_create(&map, storage, (int)width, (int)height)) {
        return CUB_NO_MEMORY;
    }
    rng random = {options->seed};
    if (options->kind == CUB_GENERATE_MAZE) {
        map_dig_maze(&map, &random);
    } else if (!map_dig_rooms(&map, storage, &random)) {
        return CUB_NO_MEMORY;
    }
    map_place_player(&map);
    *out = (cub_generated){width, height, options->seed, .map = map.text};
    wall_textures_generate(storage, options->seed, out->textures);
    return storage->failed ? CUB_NO_MEMORY : CUB_OK;
}

static bool put(cub_sink sink, const char *string) {
    return sink.write(sink.context, string, strlen(string));
}

bool generator_write_scene(const cub_generated *g, const char *folder,
                           const char *const files[CUB_GENERATED_TEXTURES], cub_sink sink) {
    static const char *const colors[] = {
        "\nF 74,66,58\nC 38,40,50\n\n",
        "\nF 88,82,70\nC 142,176,208\n\n",
        "\nF 62,66,68\nC 30,34,48\n\n",
        "\nF 70,78,58\nC 176,192,204\n\n",
    };
    bool written = true;
    for (int i = 0; written && i < CUB_GENERATED_TEXTURES; i++) {
        written = put(sink, g->textures[i].element) && put(sink, " ") && put(sink, folder) &&
                  put(sink, files[i]) && put(sink, "\n");
    }
    return written && put(sink, colors[g->seed % COUNT_OF(colors)]) &&
           sink.write(sink.context, g->map, ((size_t)g->width + 1) * g->height);
}
