#include "render/surfaces/plane.h"

cell plane_cell_near(const cub_scene *scene, plane p, point at) {
    for (int corner = 0; corner < 4; corner++) {
        const cell c =
            cell_under((point){at.x + (corner % 2 ? PLANE_TOLERANCE : -PLANE_TOLERANCE),
                               at.y + (corner / 2 ? PLANE_TOLERANCE : -PLANE_TOLERANCE)});
        if (plane_has(scene, p, c)) {
            return c;
        }
    }
    const cell c = cell_under(at);
    return (cell){CLAMP(c.x, 0, scene->grid.width - 1), CLAMP(c.y, 0, scene->grid.height - 1)};
}
