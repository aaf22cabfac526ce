// The words of a generated game: its name, its boss, and why the player has come.
#pragma once

#include "base/arena.h"
#include "generate/rng.h"

enum { BOSS_NAMES = 4, STORY_PARAGRAPHS = 2 };

typedef struct boss_kind {
    const char *names[BOSS_NAMES];
    const char *images, *sounds; // how their names begin in the stock
    const char *properties;
    int health;
    const char *rumour, *defeat, *hint;
} boss_kind;

typedef struct story {
    const char *name;
    const boss_kind *boss;
    const char *boss_name, *boss_hint;
    const char *opening[STORY_PARAGRAPHS], *ending[STORY_PARAGRAPHS];
} story;

// Its strings last as long as `storage`.
story story_invent(arena *storage, rng *random);
