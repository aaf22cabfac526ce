// The public calls that draw a frame. They check the caller's camera and sprites, add them to the
// game's view, and hand that to the renderer.
#include "api/draw.h"

#include "api/reserved.h"
#include "api/texture.h"
#include "image/caller_image.h"
#include "internal/rgba.h"
#include "ui/hud/hud.h"

enum { MAX_CAMERA_PITCH = 80, MAX_CAMERA_Z = HEIGHT_SKY / CELL, MAX_HEADING = 1000000000 };
enum { MAX_SPRITE_POSITION = 1000000, MAX_SPRITE_SIZE = 1000, MAX_SPRITE_Z = 1000 };
enum {
    KNOWN_DRAW_FLAGS =
        CUB_DRAW_NO_HUD | CUB_DRAW_OPEN_CAMERA_DOOR | CUB_DRAW_LESS_FLASHING | CUB_DRAW_LESS_BOBBING
};

// Above the id of every sprite of a scene or a game.
#define FIRST_CALLER_ID 0x80000000u

// False for NaN.
static bool is_within(double value, double limit) {
    return value >= -limit && value <= limit;
}

static fixed floor_under_camera(const view *v) {
    const world w = view_world(v);
    return world_floor_with_lag(&w, view_camera_cell(v), v->lag);
}

cub_camera cub_game_camera(const cub_game *game, double lag) {
    const view v = view_at_lag(game, lag);
    const fixed floor = floor_under_camera(&v);
    return (cub_camera){
        .x = fixed_to_cells(v.camera.x),
        .y = fixed_to_cells(v.camera.y),
        .z = fixed_to_cells(floor),
        .eye_height = fixed_to_cells(v.eye_height - floor),
        .heading = (double)v.camera.heading / DEGREE,
        .pitch = (double)v.pitch / DEGREE,
    };
}

// False if the camera is out of range, or not between a cell's floor and its ceiling.
static bool set_camera(view *v, const cub_camera *c) {
    const double eye = c->z + (c->eye_height != 0 ? c->eye_height : 0.5);
    if (!is_within(c->x, LIMIT_MAP_SIDE) || !is_within(c->y, LIMIT_MAP_SIDE) || c->x < 0 ||
        c->y < 0 || !is_within(eye, MAX_CAMERA_Z) || !is_within(c->heading, MAX_HEADING) ||
        !is_within(c->pitch, MAX_CAMERA_PITCH) || !RESERVED_IS_ZERO(c)) {
        return false;
    }
    v->camera = (pose){fixed_from_double(c->x), fixed_from_double(c->y),
                       angle_wrap(fixed_from_double(c->heading))};
    v->eye_height = fixed_from_double(eye);
    v->pitch = fixed_from_double(c->pitch);
    const cell in = view_camera_cell(v);
    return grid_contains(&v->scene->grid, in.x, in.y) &&
           tile_is_walkable(scene_tile(v->scene, in.x, in.y)) &&
           v->eye_height > floor_under_camera(v) &&
           v->eye_height < scene_heights(v->scene, in).ceiling;
}

static void open_camera_door(view *v) {
    const cell in = view_camera_cell(v);
    if (scene_tile(v->scene, in.x, in.y)->kind == TILE_DOOR) {
        v->open_door = view_door(v, in.x, in.y);
    }
}

static bool sprite_is_valid(const cub_sprite *s) {
    return is_within(s->x, MAX_SPRITE_POSITION) && is_within(s->y, MAX_SPRITE_POSITION) &&
           is_within(s->z, MAX_SPRITE_Z) && s->size >= 0 && s->size <= MAX_SPRITE_SIZE &&
           (s->flags & ~(uint32_t)CUB_SPRITE_GLOWS) == 0 && RESERVED_IS_ZERO(s);
}

static sprite_instance caller_sprite(const void *sprites, uint32_t index) {
    const cub_sprite *s = (const cub_sprite *)sprites + index;
    if (!s->texture) {
        return (sprite_instance){0};
    }
    const fixed x = fixed_from_double(s->x);
    const fixed y = fixed_from_double(s->y);
    return (sprite_instance){
        .picture = s->texture->mipmaps,
        .size = s->size != 0 ? (int32_t)fixed_from_double(s->size) : CELL,
        .lift = (int32_t)fixed_from_double(s->z),
        .x = x,
        .y = y,
        .x_before = x,
        .y_before = y,
        .glows = s->flags & CUB_SPRITE_GLOWS,
        .id = FIRST_CALLER_ID + index,
    };
}

// False if any of them is out of range.
static bool set_sprites(view *v, const cub_sprite *sprites, size_t count) {
    if (count > INT32_MAX || (count > 0 && !sprites)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (sprites[i].texture && !sprite_is_valid(&sprites[i])) {
            return false;
        }
    }
    v->caller_sprites =
        (sprite_instance_list){caller_sprite, sprites, .places.count = (uint32_t)count};
    return true;
}

static void draw(cub_renderer *renderer, const view *v, const cub_frame *frame,
                 const cub_draw_options *options) {
    const canvas target = canvas_of_frame(renderer, frame);
    renderer_draw(renderer, v, target, options->depths);
    if (!(options->flags & CUB_DRAW_NO_HUD)) {
        const projection *p = &renderer->projection;
        hud_draw(&(clipped_canvas){target, {0, 0, p->width, p->height}, renderer->kernel}, v);
    }
}

void cub_renderer_draw(cub_renderer *renderer, const cub_game *game, const cub_frame *frame) {
    const view v = view_at_lag(game, frame->lag);
    draw(renderer, &v, frame, &(cub_draw_options){0});
}

bool cub_renderer_draw_rgba(cub_renderer *renderer, const cub_game *game, const cub_frame *frame) {
    const view v = view_at_lag(game, frame->lag);
    return !hud_is_shown(&v) && renderer_draw_rgba(renderer, &v, canvas_of_frame(renderer, frame));
}

static bool frame_is_valid(const cub_renderer *renderer, const cub_frame *frame) {
    return frame && frame->pixels && RESERVED_IS_ZERO(frame) &&
           stride_is_valid(frame->stride, (uint32_t)renderer->projection.width);
}

cub_status cub_renderer_draw_with(cub_renderer *renderer, const cub_game *game,
                                  const cub_frame *frame, const cub_draw_options *options) {
    const cub_draw_options o = options ? *options : (cub_draw_options){0};
    if (!frame_is_valid(renderer, frame) || (o.flags & ~(uint32_t)KNOWN_DRAW_FLAGS) != 0 ||
        !RESERVED_IS_ZERO(&o)) {
        return CUB_BAD_ARGUMENT;
    }
    view v = view_at_lag(game, frame->lag);
    if ((o.camera && !set_camera(&v, o.camera)) || !set_sprites(&v, o.sprites, o.sprite_count)) {
        return CUB_BAD_ARGUMENT;
    }
    if (o.flags & CUB_DRAW_OPEN_CAMERA_DOOR) {
        open_camera_door(&v);
    }
    v.less_flashing = o.flags & CUB_DRAW_LESS_FLASHING;
    v.less_bobbing = o.flags & CUB_DRAW_LESS_BOBBING;
    draw(renderer, &v, frame, &o);
    return CUB_OK;
}
