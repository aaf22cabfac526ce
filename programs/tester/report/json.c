#include "tester/report/report.h"

#include "common/cli/scene_options.h"
#include "common/json_output.h"
#include "tester/report/causes.h"
#include "tester/report/demands.h"

// Takes both references. NULL stands for a lack of memory, and stays NULL.
static json_t *appended(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

static json_t *json_of_cause(const results *r, const cause *c) {
    json_t *names = json_array();
    for (const result *one = c->first; one < r->all + r->count; one++) {
        names = cause_covers(c, one) ? appended(names, json_string(one->name)) : names;
    }
    const char *backtrace = c->first->backtrace;
    return json_pack("{ss ss ss so so}", "cause", cause_title(c), "gravity",
                     gravity_name(c->first->gravity), "demand", demand_of(c->first).text,
                     "backtrace", backtrace ? json_path(backtrace) : json_null(), "checks", names);
}

bool report_json(const results *r) {
    json_t *checks = json_array(), *grouped = json_array(), *unjudged = json_array();
    for (const result *one = r->all; one < r->all + r->count; one++) {
        checks = appended(checks, json_pack("{ss ss ss}", "name", one->name, "result",
                                            verdict_names[one->verdict], "detail", one->detail));
    }
    causes found;
    causes_find(r, &found);
    for (size_t i = 0; i < found.count; i++) {
        grouped = appended(grouped, json_of_cause(r, &found.all[i]));
    }
    for (const result *gap = NULL; (gap = results_next_unjudged(r, gap));) {
        unjudged = appended(unjudged, json_stringn(gap->name, (size_t)result_group_length(gap)));
    }
    return json_print(json_pack("{so so so so ss?}", "program", json_path(r->program), "checks",
                                checks, "causes", grouped, "unjudged", unjudged, "nearest_rules",
                                r->compared ? cub_rules_name(results_nearest(r)) : NULL));
}
