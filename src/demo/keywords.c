#include "demo/keywords.h"

#include "base/macros.h"

const char *const keyword_names[KEYWORD_COUNT] = {
    "allow",  "warn", "deny",  "rules",      "difficulty", "guess",
    "legend", "from", "scene", "scene-hash", "hash",
};

static const input_word inputs[] = {
    {"forward", .button = CUB_FORWARD},
    {"back", .button = CUB_BACK},
    {"left", .button = CUB_LEFT},
    {"right", .button = CUB_RIGHT},
    {"turn-left", .button = CUB_TURN_LEFT},
    {"turn-right", .button = CUB_TURN_RIGHT},
    {"run", .button = CUB_RUN},
    {"use", .button = CUB_USE},
    {"fire", .button = CUB_FIRE},
    {"jump", .button = CUB_JUMP},
    {"crouch", .button = CUB_CROUCH},
    {"next-weapon", .button = CUB_NEXT_WEAPON},
    {"previous-weapon", .button = CUB_PREVIOUS_WEAPON},
    {"weapon-1", .button = CUB_WEAPON_1},
    {"weapon-2", .button = CUB_WEAPON_2},
    {"weapon-3", .button = CUB_WEAPON_3},
    {"weapon-4", .button = CUB_WEAPON_4},
    {"turn", .most = 360 * CUB_UNIT, .offset = offsetof(cub_input, turn)},
    {"look", .most = 360 * CUB_UNIT, .offset = offsetof(cub_input, look)},
    {"advance", .most = CUB_UNIT, .offset = offsetof(cub_input, advance)},
    {"sidestep", .most = CUB_UNIT, .offset = offsetof(cub_input, sidestep)},
};

const input_word *input_word_at(size_t index) {
    return index < COUNT_OF(inputs) ? &inputs[index] : NULL;
}

bool input_has_words(cub_input input) {
    bool is_in_range = true;
    for (const input_word *word = inputs; word < inputs + COUNT_OF(inputs); word++) {
        const int32_t amount = word->button ? 0 : *input_axis(&input, word);
        is_in_range &= amount >= -word->most && amount <= word->most;
        input.buttons &= ~word->button;
    }
    return is_in_range && input.buttons == 0;
}
