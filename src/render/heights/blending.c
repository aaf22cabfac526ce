#include "render/heights/blending.h"

static bool is_in_batch(const sprite_batch *batch, const vertical_face *f, double focal, int32_t x,
                        bool is_first) {
    const double depth = focal / edge_scale_at(f->scale, x);
    return depth > batch->near && (depth <= batch->far || is_first);
}

// A batch has the columns of a face that are within its range of depth.
static void blend_face(const blend_list *list, const blend_item *item, const sprite_batch *batch,
                       bool is_first, strip_queue *q) {
    const camera *c = &list->legs[item->leg].camera;
    const double focal = c->projection.focal;
    region r = blend_item_region(list, item);
    column_range *in = &r.columns;
    while (in->left < in->right && !is_in_batch(batch, &item->face, focal, in->left, is_first)) {
        in->left++;
        r.top++;
        r.bottom++;
    }
    while (in->left < in->right &&
           !is_in_batch(batch, &item->face, focal, in->right - 1, is_first)) {
        in->right--;
    }
    vertical_face_draw(&item->face, c, r, q);
}

static int32_t row_of_height(const camera *c, int32_t height, double scale) {
    return camera_row(c, c->horizon + (c->eye_height - (double)height / CELL) * scale);
}

static const texel *sprite_texels(const leg *l, const billboard *b, int32_t frame_column) {
    const int32_t x = l->is_mirrored ? l->camera.projection.width - 1 - frame_column : frame_column;
    return billboard_texels(b, x);
}

static bool stretch_has(const stretch *s, int32_t x, double scale) {
    return scale <= edge_scale_at(s->entry, x) && scale > edge_scale_at(s->exit, x);
}

static void blend_sprite(const leg *l, const stretch *s, region r, const billboard *b, float depth,
                         strip_queue *q) {
    const column_range covered = leg_billboard_columns(l, b);
    const int32_t left = MAX(r.columns.left, covered.left - q->part.origin);
    const int32_t right = MIN(r.columns.right, covered.right - q->part.origin);
    if (left >= right) {
        return;
    }
    const double scale = l->camera.projection.focal / depth;
    const int32_t ceiling = s->high == HEIGHT_SKY ? 0 : row_of_height(&l->camera, s->high, scale);
    const int32_t floor =
        s->low == HEIGHT_VOID ? LIMIT_FRAME_SIDE : row_of_height(&l->camera, s->low, scale);
    const row_range rows = {MAX(b->rows.top, ceiling), MIN(b->rows.bottom, floor)};
    for (int32_t group = left / GROUP_COLUMNS; group < groups_in(right); group++) {
        const int32_t origin = group * GROUP_COLUMNS;
        const int32_t first = origin - r.columns.left; // in the region's arrays
        uint32_t shown = 0;
        for (int32_t i = MAX(left - origin, 0); i < MIN(right - origin, GROUP_COLUMNS); i++) {
            const bool has_rows =
                MAX(rows.top, r.top[first + i]) < MIN(rows.bottom, r.bottom[first + i]);
            shown |= (uint32_t)(has_rows && stretch_has(s, origin + i, scale)) << i;
        }
        strip_group *g =
            shown ? &strip_queue_reserve(q, group, (uint16_t)shown, false)->strips : NULL;
        for (; shown != 0; shown &= shown - 1) {
            const int i = __builtin_ctz(shown);
            strip_place(g, i, b->rows);
            g->top[i] = MAX(rows.top, r.top[first + i]);
            g->bottom[i] = MIN(rows.bottom, r.bottom[first + i]);
            strip_shade(g, i, b->shade);
            g->texels[i] = sprite_texels(l, b, q->part.origin + origin + i);
            g->depth[i] = depth;
        }
    }
}

// Which of a batch's sprites may cover each group of the slab. Bit n stands for the nth run of
// `run_length` sprites, from the farthest on.
typedef struct sprite_map {
    uint32_t run_length;
    uint64_t runs[SLAB_GROUPS];
} sprite_map;

static void sprite_map_set(sprite_map *m, const blend_list *list, const sprite_batch *batch,
                           int32_t origin) {
    *m = (sprite_map){.run_length = batch->count / 64 + 1};
    for (uint32_t i = 0; i < batch->count; i++) {
        const billboard *b = &batch->billboards[batch->keys[i].index];
        const column_range covered = leg_billboard_columns(&list->legs[b->leg], b);
        const int32_t end = MIN(groups_in(covered.right - origin), SLAB_GROUPS);
        for (int32_t group = MAX(covered.left - origin, 0) / GROUP_COLUMNS; group < end; group++) {
            m->runs[group] |= (uint64_t)1 << i / m->run_length;
        }
    }
}

static void blend_stretch(const blend_list *list, const blend_item *item, const sprite_batch *batch,
                          const sprite_map *map, strip_queue *q) {
    const int32_t last = item->columns.right - 1;
    uint64_t runs = 0;
    for (int32_t group = item->columns.left / GROUP_COLUMNS; group <= last / GROUP_COLUMNS;
         group++) {
        runs |= map->runs[group];
    }
    const double slack = 1 + 1e-9; // blend_sprite decides exactly
    const leg *l = &list->legs[item->leg];
    const stretch *s = &item->stretch;
    const double entries[] = {edge_scale_at(s->entry, item->columns.left),
                              edge_scale_at(s->entry, last)};
    const double exits[] = {edge_scale_at(s->exit, item->columns.left),
                            edge_scale_at(s->exit, last)};
    const double near = l->camera.projection.focal / (MAX(entries[0], entries[1]) * slack);
    const double far = l->camera.projection.focal * slack / MIN(exits[0], exits[1]);
    for (; runs != 0; runs &= runs - 1) {
        const uint32_t first = (uint32_t)__builtin_ctzll(runs) * map->run_length;
        const uint32_t end = MIN(first + map->run_length, batch->count);
        if (batch->keys[end - 1].depth > far) {
            continue;
        }
        for (const depth_key *key = batch->keys + first; key < batch->keys + end; key++) {
            if (key->depth < near) {
                return;
            }
            const billboard *b = &batch->billboards[key->index];
            if (key->depth <= far && b->leg == item->leg) {
                blend_sprite(l, s, blend_item_region(list, item), b, key->depth, q);
            }
        }
    }
}

void blending_draw(const blend_list *list, leg_sprites *sprites, strip_queue *q) {
    if (list->count == 0) {
        return;
    }
    leg_sprites_begin(sprites, list, q->part.origin);
    for (bool is_first = true; leg_sprites_next(sprites, list, q->plan->view); is_first = false) {
        sprite_map map;
        sprite_map_set(&map, list, &sprites->batch, q->part.origin);
        for (uint32_t i = list->count; i-- > 0;) {
            const blend_item *item = &list->items[i];
            if (item->is_face) {
                blend_face(list, item, &sprites->batch, is_first, q);
            } else if (sprites->batch.count > 0) {
                blend_stretch(list, item, &sprites->batch, &map, q);
            }
        }
    }
}
