#include "ui/overlay/minimap.h"

#include "base/macros.h"
#include "ui/draw/occupied_rects.h"
#include "ui/overlay/map_picture.h"
#include "ui/text/text_line.h"

enum { BORDER = 2 }; // dots: the box's border, and a dark line between it and the walls

static const int32_t cells_across[MINIMAP_ZOOMS] = {60, 30, 19, 12, 7};

rect minimap_box(rect frame) {
    const int32_t scale = text_line_scale(frame);
    const rect area = rect_inset(frame, OVERLAY_MARGIN * scale);
    const int32_t side = MIN(frame.width, frame.height) * 3 / 10 + 2 * BORDER * scale;
    return (rect){area.x + area.width - side, area.y, side, side};
}

void minimap_draw(const clipped_canvas *target, const view *v, const map_knowledge *known,
                  float tan_half_fov, int32_t zoom) {
    const int32_t scale = text_line_scale(target->clip);
    const rect box = minimap_box(target->clip);
    const rect window = rect_inset(box, BORDER * scale);
    paint_box(target, box, scale);

    const map_grid map =
        map_picture_place(target, window, v, known, MAX(window.width / cells_across[zoom], 1),
                          (vec2){v->camera.x, v->camera.y});
    map_picture_draw(&map, tan_half_fov, 0.6F * (float)window.width / (float)map.cell, scale);
}
