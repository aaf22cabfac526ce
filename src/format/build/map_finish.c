#include "format/build/map_finish.h"

#include "format/build/height_map.h"
#include "format/build/mechanism_lists.h"
#include "format/check/buried.h"
#include "format/check/channels.h"
#include "format/check/layer_fit.h"
#include "format/check/pairs.h"
#include "format/document/parse_notes.h"

void map_finish(loader *l, const header *h, rows *map, layer layers[LAYER_COUNT]) {
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        if (layers[id].name.source) {
            layer_align(&layers[id], map);
            layer_fit_check(l, id, &layers[id], map);
            annotate_layer(l, id, &layers[id]);
        }
    }
    height_map_build(l, h, map, layers);
    mechanism_lists_build(l, map);
    if (!loader_has_failed(l)) {
        if (l->scene->heights && layers[LAYER_FLOORS].name.source && l->diag.errors == 0) {
            buried_check(l, map);
        }
        pairs_check(l, map);
        channels_check(l, map);
    }
}
