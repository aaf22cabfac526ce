// Any bytes as a save, with a checksum added that matches them. A refusal must be explained, and
// whatever is accepted must be safe to play and to draw.
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/macros.h"
#include "demo/statement.h"
#include "support/memory_fs.h"
#include "support/random.h"

enum { TICKS = 120, TICKS_PER_FRAME = 40, WIDTH = 48, HEIGHT = 32 };

// The game of tests/fixtures/save-1, with walls in memory.
static void put_game(memory_fs *d) {
    memory_fs_put_walls(d);
    memory_fs_put_lines(d, "things.legend",
                        MEMORY_FS_HEADER
                        "TILE w item held weapon=gun ammo=200 damage=4 reload=0.2 impact=west.xpm|"
                        "TILE k item texture=west.xpm key=red|TILE a item texture=west.xpm ammo=5");
    memory_fs_put_lines(d, "one.cub",
                        "USE things.legend|TILE X exit next=two.cub|11111|1EkX1|11111");
    memory_fs_put_lines(d, "two.cub",
                        "USE things.legend|TILE g enemy texture=west.xpm health=8 damage=1 drops=a|"
                        "TILE m enemy texture=west.xpm health=90 damage=1 missile=west.xpm "
                        "missile-speed=1|TILE s enemy texture=west.xpm sight=0 hearing=0|"
                        "TILE R door key=red wait=1|TILE X exit|111111111111|1E0R0g00m0a1|"
                        "1001000g0001|1111111111D1|1X0s00000001|111111111111");
}

static void put_save(memory_fs *d, const uint8_t *bytes, size_t size) {
    char *all = malloc(size + 64);
    memcpy(all, bytes, size);
    all[size] = '\n';
    const source s = {.text = {all, size + 1}};
    lines cursor = lines_of(s.text);
    uint64_t sum = HASH_START;
    for (place statement; statement_next(&cursor, &s, &statement);) {
        sum = hash_span(sum, statement.at);
    }
    const int added = sprintf(all + size, "\nchecksum %016" PRIx64 "\n", sum);
    memory_fs_put(d, "a.save", all, size + (size_t)added);
    free(all);
}

static void read_everything(const cub_game *game) {
    cub_event event;
    cub_enemy enemy;
    cub_item item;
    for (size_t i = 0; cub_game_event(game, i, &event); i++) {
    }
    for (size_t i = 0; cub_game_enemy(game, i, &enemy); i++) {
    }
    for (size_t i = 0; cub_game_item(game, i, &item); i++) {
    }
    for (size_t i = 0; cub_game_note(game, i); i++) {
    }
    const cub_player player = cub_game_player(game);
    assert(player.z + player.eye_height < 1 && player.health <= 200);
}

static void play(cub_game *game, cub_renderer *renderer) {
    uint32_t pixels[WIDTH * HEIGHT];
    const cub_frame frame = {.pixels = pixels, .lag = 0.5};
    rng r = {cub_game_hash(game)};
    cub_input input = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % TICKS_PER_FRAME < 2) {
            cub_renderer_draw(renderer, game, &frame);
            const cub_overlay map = {.minimap = true, .full_map = tick % 2, .only_seen = true};
            cub_renderer_draw_overlay(renderer, game, &frame, &map);
            cub_game_explore(game);
        }
        input.buttons = tick % 10 == 0 ? rng_below(&r, 2 * CUB_WEAPON_4) : input.buttons;
        cub_game_step(game, &input);
        read_everything(game);
        assert(cub_game_travel(game, NULL) == CUB_OK);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static memory_fs d;
    static cub_campaign *campaign;
    static cub_renderer *renderer;
    static cub_report *report;
    const cub_reader reader = memory_fs_reader(&d);
    const cub_scene_options options = {.reader = &reader};
    if (!campaign) {
        put_game(&d);
        cub_campaign_load("one.cub", &options, NULL, &campaign);
        cub_renderer_create(&(cub_renderer_options){WIDTH, HEIGHT, .threads = 1}, &renderer);
        cub_report_create(NULL, &report);
        assert(campaign && renderer && report);
    }
    put_save(&d, bytes, size);
    cub_save *save;
    cub_game *game = NULL;
    if (cub_save_load("a.save", &options, report, &save) == CUB_OK &&
        cub_save_restore(save, campaign, report, &game) == CUB_OK) {
        play(game, renderer);
    } else {
        const cub_finding *first = cub_report_finding(report, 0);
        assert(first && first->message[0] && first->help[0]);
    }
    cub_game_destroy(game);
    cub_save_destroy(save);
    return 0;
}

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

// Most changes to bytes only spoil the syntax, so this usually replaces one whole number.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    static const int64_t edges[] = {-1000000,        -499999, -1,       255,       65535,
                                    499999,          1000000, 12999999, INT32_MAX, UINT32_MAX,
                                    INT64_C(1) << 48};
    rng r = {seed};
    size_t start = size > 0 ? rng_below(&r, (uint32_t)size) : 0;
    while (start < size && bytes[start++] != ' ') {
    }
    size_t end = start;
    while (end < size && (is_digit((char)bytes[end]) || bytes[end] == '-')) {
        end++;
    }
    const int64_t choices[] = {rng_below(&r, 6), rng_below(&r, 128), rng_below(&r, 13000000),
                               edges[rng_below(&r, COUNT_OF(edges))]};
    char number[24];
    const size_t length = (size_t)sprintf(number, "%" PRId64, choices[rng_below(&r, 4)]);
    if (end == start || rng_below(&r, 8) == 0 || size + length > room) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    memmove(bytes + start + length, bytes + end, size - end);
    memcpy(bytes + start, number, length);
    return size + length - (end - start);
}
