#include "common/cli/difficulty_option.h"

bool difficulty_option_take(option_arg arg, void *choice) {
    static const cub_difficulty in_order[] = {CUB_DIFFICULTY_EASY, CUB_DIFFICULTY_NORMAL,
                                              CUB_DIFFICULTY_HARD};
    const char *names[COUNT_OF(in_order)];
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        names[i] = cub_difficulty_name(in_order[i]);
    }
    size_t index = 0;
    const bool known = option_choice(arg, names, COUNT_OF(names), &index);
    *(difficulty_choice *)choice = (difficulty_choice){in_order[index], known};
    return known;
}
