// The format `json`: {"files": [{"path", "valid", "diagnostics", "omitted"}]}.
#include "common/errors.h"
#include "common/findings.h"
#include "common/json_output.h"
#include "cub3D/check/output_format.h"

static json_t *diagnostics_of(const cub_report *report) {
    json_t *all = json_array();
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        json_t *each = json_pack("{ss ss so sI sI ss ss}", "code", f->code, "severity",
                                 findings_severity(f->level), "file", json_path(f->file), "line",
                                 (json_int_t)f->line, "column", (json_int_t)f->column, "message",
                                 f->message, "help", f->help);
        if (json_array_append_new(all, each) != 0) {
            json_decref(all);
            return NULL;
        }
    }
    return all;
}

static bool add(check_run *run, const char *path, bool valid) {
    json_t *file = json_pack("{so sb so sI}", "path", json_path(path), "valid", valid,
                             "diagnostics", diagnostics_of(run->report), "omitted",
                             (json_int_t)findings_dropped(run->report));
    if (json_array_append_new(run->gathered, file) != 0) {
        fail_no_memory();
        return false;
    }
    return true;
}

static bool finish(check_run *run) {
    return json_print(json_pack("{sO}", "files", run->gathered));
}

const format json_format = {add, finish, false};
