#include "base/difficulty_names.h"

const char *const difficulty_names[DIFFICULTY_COUNT + 1] = {
    [CUB_DIFFICULTY_NORMAL] = "normal",
    [CUB_DIFFICULTY_EASY] = "easy",
    [CUB_DIFFICULTY_HARD] = "hard",
};
