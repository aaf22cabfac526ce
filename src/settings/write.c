#include "demo/record.h"
#include "settings/bindings.h"
#include "settings/file.h"
#include "settings/values.h"

bool settings_file_write(const cub_settings *s, cub_sink sink) {
    record_writer out = {.sink = sink};
    record_print(&out, SETTINGS_SIGNATURE " %d\n", SETTINGS_VERSION);
    record_print(&out, "# You may edit this file. What it leaves out has its default.\n\n");
    for (setting_id which = 0; which < SETTING_COUNT; which++) {
        record_print(&out, "%-13s %-5s", setting_defs[which].name,
                     setting_spell(which, setting_get(s, which)).text);
        record_print(&out, " # %s\n", setting_defs[which].comment);
    }
    record_print(&out, "\n# An action, and up to %d controls. ", CUB_CONTROLS_PER_ACTION);
    record_print(&out, "A key is named by its place on a US keyboard.\n");
    for (cub_action action = 0; action < CUB_ACTION_COUNT; action++) {
        const size_t count = bindings_count(s, action);
        record_print(&out, count > 0 ? "bind %-15s" : "bind %s", action_names[action]);
        for (size_t i = 0; i < count; i++) {
            record_print(&out, " %s", control_names[s->bindings[action][i]]);
        }
        record_print(&out, "\n");
    }
    return !out.failed;
}
