#include "tester/checks/bonus/parts.h"
#include "tester/checks/checks.h"

void check_bonus(suite *s) {
    if (!s->options->bonus) {
        return;
    }
    check_collisions(s);
    check_mouse(s);
    check_minimap(s);

    tile_survey survey = {0};
    check_characters(s, &survey);
    check_door(s, &survey);
    check_sprite(s, &survey);
    tile_survey_release(&survey);
}
