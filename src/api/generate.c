// The calls that generate a scene or a game, either ready to play or as the bytes of its files.
#include "api/reserved.h"
#include "generate/game/game_generator.h"
#include "generate/generated_reader.h"
#include "generate/generator.h"
#include "sys/default_allocator.h"

// The caller sees only the first member.
typedef struct owned_generated {
    cub_generated generated;
    arena memory; // holds this struct too
} owned_generated;

cub_status cub_generated_create(const cub_generate_options *options, cub_generated **generated) {
    static const cub_generate_options defaults;
    options = options ? options : &defaults;
    if (!RESERVED_IS_ZERO(options)) {
        *generated = NULL;
        return CUB_BAD_ARGUMENT;
    }
    *generated = NULL;
    arena memory = sys_arena(options->allocator);
    owned_generated *owned = arena_alloc(&memory, 1, sizeof *owned);
    const cub_status status =
        owned ? generator_run(&memory, options, &owned->generated) : CUB_NO_MEMORY;
    if (status != CUB_OK) {
        arena_release(&memory);
        return status;
    }
    owned->memory = memory;
    *generated = &owned->generated;
    return CUB_OK;
}

void cub_generated_destroy(cub_generated *generated) {
    if (generated) {
        arena_release(&((owned_generated *)generated)->memory);
    }
}

bool cub_generated_write(const cub_generated *generated, const char *folder,
                         const char *const files[CUB_GENERATED_TEXTURES], cub_sink sink) {
    return generator_write_scene(generated, folder, files, sink);
}

cub_status cub_scene_generate(const cub_generate_options *options, cub_scene **scene) {
    *scene = NULL;
    cub_generated *generated;
    cub_status status = cub_generated_create(options, &generated);
    if (status == CUB_OK) {
        const cub_reader reader = generated_reader(generated);
        const cub_scene_options loading = {.reader = &reader,
                                           .allocator = options ? options->allocator : NULL};
        status = cub_scene_load(GENERATED_SCENE_PATH, &loading, NULL, scene);
    }
    cub_generated_destroy(generated);
    return status;
}

// The caller sees only the first member.
typedef struct owned_generated_game {
    cub_generated_game generated;
    arena memory; // holds this struct too
} owned_generated_game;

cub_status cub_generated_game_create(const cub_game_recipe *recipe, cub_generated_game **game) {
    *game = NULL;
    arena memory = sys_arena(recipe->allocator);
    owned_generated_game *owned = arena_alloc(&memory, 1, sizeof *owned);
    const cub_status status =
        owned ? game_generator_run(&memory, recipe, &owned->generated) : CUB_NO_MEMORY;
    if (status != CUB_OK) {
        arena_release(&memory);
        return status;
    }
    owned->memory = memory;
    *game = &owned->generated;
    return CUB_OK;
}

void cub_generated_game_destroy(cub_generated_game *game) {
    if (game) {
        arena_release(&((owned_generated_game *)game)->memory);
    }
}
