#include "generate/game/game_generator.h"

#include <inttypes.h>
#include <string.h>

#include "generate/game/hints.h"
#include "generate/game/layout.h"
#include "generate/game/level_text.h"

enum { DEFAULT_WIDTH = 65, DEFAULT_HEIGHT = 50, DEFAULT_LEVELS = 5 };

// The percentage of the grid that has rooms, on the first level and on the last.
enum { FIRST_FILL = 60, LAST_FILL = 90, FEWEST_ROOMS = 4 };

static bool is_valid(const cub_game_recipe *r) {
    return r->name && *r->name && !strpbrk(r->name, "\"/\r\n") &&
           MIN(r->width, r->height) >= CUB_GAME_MIN_SIDE &&
           MAX(r->width, r->height) <= CUB_GAME_MAX_SIDE && r->levels <= CUB_GAME_MAX_LEVELS;
}

static PRINTF_LIKE(2) const char *format_string(arena *storage, const char *format, ...) {
    text out = {.storage = storage};
    va_list arguments;
    va_start(arguments, format);
    text_add_formatv(&out, format, arguments);
    va_end(arguments);
    return text_string(&out);
}

// How one of the game's files names another.
static const char *path_to(arena *storage, const char *name) {
    const bool is_misread = name[0] == ' ' || strncmp(name, "stock:", strlen("stock:")) == 0;
    return is_misread ? format_string(storage, "./%s", name) : name;
}

static void name_files(arena *storage, cub_generated_game *game) {
    const cub_game_recipe *r = &game->recipe;
    game->file_count = r->levels + 1;
    game->files[0].name = format_string(storage, "%s.cub", r->name);
    for (uint32_t i = 1; i < r->levels; i++) {
        game->files[i].name = format_string(storage, "%s-%" PRIu32 ".cub", r->name, i + 1);
    }
    game->files[r->levels].name = format_string(storage, "%s.legend", r->name);
}

static void plan_level(mission *plan, rng *random, const cub_game_recipe *r, level_place place) {
    const int columns = ((int)r->width - LAYOUT_MARGIN) / LAYOUT_PITCH;
    const int rows = ((int)r->height - LAYOUT_MARGIN) / LAYOUT_PITCH;
    const bool is_last = place.index == place.count - 1;
    const int fill = is_last
                         ? LAST_FILL
                         : FIRST_FILL + (LAST_FILL - FIRST_FILL) * place.index / (place.count - 1);
    const int rooms = (columns * rows * fill + rng_between(random, 0, 99)) / 100;
    mission_plan(plan, random, columns, rows, MAX(rooms, FEWEST_ROOMS), is_last);
}

static void write_levels(arena *storage, level_map *map, rng *random, const story *tale,
                         cub_generated_game *game) {
    const int count = (int)game->recipe.levels;
    level_theme themes[CUB_GAME_MAX_LEVELS];
    themes_choose(random, themes, count);
    int prefab_uses[PREFAB_MAX_COUNT] = {0};
    uint32_t hints_given = 0;
    const char *command = format_string(storage, "cub3D new %s", game->options);
    for (int i = 0; i < count; i++) {
        level_heading heading = {
            .place = {i, count},
            .title = themes[i].title,
            .tale = tale,
            .command = command,
            .legend = path_to(storage, game->files[count].name),
            .next = i + 1 < count ? path_to(storage, game->files[i + 1].name) : NULL,
        };
        map->look = themes[i].look;
        plan_level(&map->plan, random, &game->recipe, heading.place);
        layout_build(map, random, prefab_uses);
        population_add(map, random, heading.place, tale->boss);
        heading.hint = heading.next ? hint_choose(map, &hints_given) : tale->boss_hint;
        text out = {.storage = storage};
        level_text_write(&out, map, &heading);
        game->files[i].title = heading.title;
        game->files[i].text = text_string(&out);
    }
}

cub_status game_generator_run(arena *storage, const cub_game_recipe *recipe,
                              cub_generated_game *out) {
    *out = (cub_generated_game){.recipe = *recipe};
    cub_game_recipe *r = &out->recipe;
    r->width = r->width ? r->width : DEFAULT_WIDTH;
    r->height = r->height ? r->height : DEFAULT_HEIGHT;
    r->levels = r->levels ? r->levels : DEFAULT_LEVELS;
    if (!is_valid(r)) {
        return CUB_BAD_ARGUMENT;
    }
    level_map *map = arena_alloc(storage, 1, sizeof *map);
    if (!map) {
        return CUB_NO_MEMORY;
    }
    rng random = {r->seed};
    const story tale = story_invent(storage, &random);
    out->title = tale.name;
    out->options = format_string(
        storage, "--kind game --levels %" PRIu32 " --cells %" PRIu32 "x%" PRIu32 " --seed %" PRIu32,
        r->levels, r->width, r->height, r->seed);
    name_files(storage, out);
    write_levels(storage, map, &random, &tale, out);
    text legend_text = {.storage = storage};
    tiles_write_legend(&legend_text, &tale);
    out->files[r->levels].text = text_string(&legend_text);
    arena_free(storage, map);
    return storage->failed ? CUB_NO_MEMORY : CUB_OK;
}
