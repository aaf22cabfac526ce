#include "tester/report/report.h"

#include "common/cli/scene_options.h"
#include "common/json_output.h"

bool report_json(const results *r) {
    json_t *checks = json_array();
    for (const result *one = r->all; checks && one < r->all + r->count; one++) {
        json_t *check = json_pack("{ss ss ss}", "name", one->name, "result",
                                  verdict_names[one->verdict], "detail", one->detail);
        if (json_array_append_new(checks, check) != 0) {
            json_decref(checks);
            checks = NULL;
        }
    }
    return json_print(json_pack(
        "{so so ss?}", "program", json_path(r->program), "checks", checks, "nearest_rules",
        r->compared ? cub_rules_name((cub_rules)results_nearest(r)) : NULL));
}
