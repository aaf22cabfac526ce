// The player's settings: their text, and what the page needs of them.
#include <string.h>

#include "menu.h"
#include "report.h"

// Answers with the error, if the text has one. If it `applies`, its good lines count even so.
cub_status FOR_PAGE(read_settings)(const char *text, bool applies) {
    cub_report *report;
    if (cub_report_create(NULL, &report) != CUB_OK) {
        return CUB_NO_MEMORY;
    }
    cub_settings settings;
    const cub_status status = cub_settings_read(text, strlen(text), "settings", report, &settings);
    if (applies) {
        cub_menu_set_settings(page_menu(), &settings);
    }
    answer_error(report);
    cub_report_destroy(report);
    return status;
}

void FOR_PAGE(reset_settings)(bool reduces_motion) {
    cub_settings settings = cub_settings_default();
    settings.less_flashing = settings.less_bobbing = reduces_motion;
    cub_menu_set_settings(page_menu(), &settings);
}

cub_status FOR_PAGE(write_settings)(void) {
    answer_list("pieces");
    const cub_status status = cub_settings_write(cub_menu_settings(page_menu()), answer_sink());
    answer_end();
    return status;
}

// `bindings` has a list of controls for each cub_action.
void FOR_PAGE(settings)(void) {
    const cub_settings *settings = cub_menu_settings(page_menu());
    answer_list("bindings");
    for (size_t action = 0; action < CUB_ACTION_COUNT; action++) {
        const cub_control *controls = settings->bindings[action];
        answer_list(NULL);
        for (size_t i = 0; i < CUB_CONTROLS_PER_ACTION && controls[i] != CUB_NO_CONTROL; i++) {
            answer_number(NULL, controls[i]);
        }
        answer_end();
    }
    answer_end();
    answer_number("sensitivity", settings->sensitivity);
    answer_number("fov", settings->fov);
    answer_number("soundVolume", settings->sound_volume / 100.0);
    answer_number("musicVolume", settings->music_volume / 100.0);
    if (settings->inverted_look) {
        answer_flag("invertsLook");
    }
}

const char *FOR_PAGE(control_name)(cub_control control) {
    return cub_control_name(control);
}
