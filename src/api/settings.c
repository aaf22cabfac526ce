// The public calls that read, write and look up settings.
#include "api/reserved.h"
#include "api/scene_options.h"
#include "settings/bindings.h"
#include "settings/file.h"
#include "settings/values.h"

const char *cub_control_name(cub_control control) {
    return control_is_known(control) ? control_names[control] : NULL;
}

const char *cub_action_name(cub_action action) {
    return (unsigned)action < CUB_ACTION_COUNT ? action_names[action] : NULL;
}

cub_settings cub_settings_default(void) {
    return settings_default();
}

bool cub_settings_action(const cub_settings *settings, cub_control control, cub_action *action) {
    const cub_action found = bindings_find(settings, control);
    if (found < CUB_ACTION_COUNT) {
        *action = found;
    }
    return found < CUB_ACTION_COUNT;
}

cub_status cub_settings_read(const char *bytes, size_t size, const char *path, cub_report *report,
                             cub_settings *settings) {
    diag d;
    if (!options_begin(NULL, report, &d) || (!bytes && size > 0) || !path) {
        *settings = settings_default();
        return CUB_BAD_ARGUMENT;
    }
    *settings = settings_file_read(&d, path, (span){bytes ? bytes : "", size});
    return diag_verdict(&d);
}

cub_status cub_settings_write(const cub_settings *settings, cub_sink sink) {
    if (!settings || !sink.write || !RESERVED_IS_ZERO(settings) || !settings_are_valid(settings)) {
        return CUB_BAD_ARGUMENT;
    }
    return settings_file_write(settings, sink) ? CUB_OK : CUB_WRITE_FAILED;
}
