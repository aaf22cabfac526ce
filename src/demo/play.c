#include "demo/demo.h"

#include <assert.h>
#include <inttypes.h>

#include "demo/statement.h"

static bool take_command(cub_demo *demo) {
    place statement;
    if (!statement_next(&demo->header.cursor, &demo->header.source, &statement)) {
        return false;
    }
    diag silent = {0};
    const bool is_valid = command_parse(&silent, statement, &demo->current);
    assert(is_valid); // loading checked every line
    return is_valid;
}

bool demo_next(cub_demo *demo, cub_input *input) {
    while (demo->current.ticks == 0) {
        if (!take_command(demo)) {
            return false;
        }
    }
    demo->current.ticks--;
    demo->played++;
    *input = demo->current.input;
    return true;
}

bool demo_take_checkpoint(cub_demo *demo, command *checkpoint) {
    while (demo->current.ticks == 0 && take_command(demo)) {
        if (demo->current.kind != COMMAND_TICKS) {
            *checkpoint = demo->current;
            return true;
        }
    }
    return false;
}

void demo_compare(cub_demo *demo, diag *d, const command *checkpoint, uint64_t hash,
                  const char *level) {
    if (demo->has_differed) {
        return;
    }
    demo->has_differed = hash != checkpoint->hash;
    if (!demo->has_differed) {
        demo->agreed = checkpoint->kind == COMMAND_GAME_HASH ? demo->played : demo->agreed;
    } else if (checkpoint->kind == COMMAND_SCENE_HASH) {
        diagnose(d, RULE_DEMO_DIFFERS, checkpoint->where,
                 "the scene is not the one that was recorded: its hash is %016" PRIx64, hash);
        advise(d, "restore %s, or replay with --warn demo-differs",
               demo->save ? "the save that it starts from, and that level's map and tiles"
                          : "its map and tiles");
    } else {
        diagnose(d, RULE_DEMO_DIFFERS, checkpoint->where,
                 "the replay differs at tick %" PRIu64 ": its hash is %016" PRIx64, demo->played,
                 hash);
        advise(d, "look for a change between ticks %" PRIu64 " and %" PRIu64 "%s%s", demo->agreed,
               demo->played, level ? ", in " : "", level ? level : "");
    }
}
