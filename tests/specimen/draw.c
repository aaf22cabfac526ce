// One ray for each column.
#include "bonus.h"
#include "specimen.h"

#include <math.h>
#include <signal.h>

enum { USUAL_TEXTURE = 64, LONGEST_RAY = 1000 };

typedef struct hit {
    int side;             // the way that the ray was going
    double depth, along;  // `along` the face, from its left end
    const image *texture; // NULL for the wall's own
} hit;

static hit cast(const scene *s, double dx, double dy) {
    const player *p = &s->player;
    int x = (int)floor(p->x), y = (int)floor(p->y);
    const double per_x = fabs(1 / dx), per_y = fabs(1 / dy);
    double next_x = per_x * (dx < 0 ? p->x - x : x + 1 - p->x);
    double next_y = per_y * (dy < 0 ? p->y - y : y + 1 - p->y);
    hit h = {0};
    for (int steps = 0; steps < LONGEST_RAY && (steps == 0 || !bonus_is_solid(s, x, y)); steps++) {
        if (next_x < next_y) {
            h = (hit){dx < 0 ? WEST : EAST, next_x, copysign(1, dx) * (p->y + next_x * dy), NULL};
            x += dx < 0 ? -1 : 1;
            next_x += per_x;
        } else {
            h = (hit){dy < 0 ? NORTH : SOUTH, next_y, -copysign(1, dy) * (p->x + next_y * dx),
                      NULL};
            y += dy < 0 ? -1 : 1;
            next_y += per_y;
        }
        crash_if(cell_at(s, x, y) == ' ' && has("rays-unbounded"));
    }
    h.texture = bonus_texture(s, x, y);
    h.along -= floor(h.along);
    return h;
}

// The traits that matter for each pixel, looked up once for a frame.
typedef struct draw_options {
    bool mirrored, upside_down, sideways, halved, see_through, shaded, fisheye;
    bool masked, square, unguarded;
    int assumed_size;        // of every texture, or 0
    const image *sizes_from; // for every side, or NULL
    int turn[SIDES];         // which texture each side shows
    double scale;
    uint32_t floor, ceiling;
} draw_options;

static uint32_t darken(uint32_t color, double light) {
    uint32_t result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        result |= (uint32_t)((color >> shift & 0xFF) * light) << shift;
    }
    return result;
}

static uint32_t texel(const image *texture, const draw_options *m, const hit *h, double down) {
    const double u = m->mirrored && h->side >= SOUTH ? 1 - h->along : h->along;
    const double v = m->upside_down && h->side == WEST ? 1 - down : m->halved ? down / 2 : down;
    const image *sized = m->sizes_from ? m->sizes_from : texture;
    const int assumed = m->assumed_size;
    const int width = assumed ? assumed : m->square ? sized->height : sized->width;
    const int height = assumed ? assumed : sized->height;
    const int x = (int)fmin((m->sideways ? v : u) * width, width - 1);
    const int y =
        (int)fmin((m->sideways ? u : v) * height, height - 1) & (m->masked ? height - 1 : -1);
    const int index = y * (m->assumed_size ? width : texture->width) + x;
    const bool inside = index < texture->width * texture->height;
    crash_if(!inside && m->unguarded);
    const uint32_t color = inside ? texture->pixels[index] & 0xFFFFFF : 0;
    return m->shaded ? darken(color, (h->side % 2 ? 0.6 : 1) / (1 + h->depth / 6)) : color;
}

static void draw_column(const scene *s, const image *frame, int x, const draw_options *m, hit h) {
    const double height = m->scale / h.depth, top = (frame->height - height) / 2;
    for (int y = 0; y < frame->height; y++) {
        const double down = (y + 0.5 - top) / height;
        uint32_t color = 2 * y < frame->height ? m->ceiling : m->floor;
        if (down >= 0 && down < 1) {
            const uint32_t wall =
                texel(h.texture ? h.texture : &s->textures[m->turn[h.side]], m, &h, down);
            color = wall == 0 && m->see_through ? color : wall;
        }
        frame->pixels[y * frame->width + x] = color;
    }
}

static uint32_t background(const scene *s, int which) {
    const uint32_t color = s->colors[has("floor-for-ceiling") ? !which : which];
    if (has("digits-joined")) {
        return (color >> 16) * 100000 + (color >> 8 & 0xFF) * 100 + (color & 0xFF);
    }
    return has("red-for-blue") ? __builtin_bswap32(color) >> 8 : color;
}

static draw_options draw_options_of(const scene *s, double scale) {
    draw_options m = {
        .mirrored = has("textures-mirrored"),
        .upside_down = has("texture-upside-down"),
        .halved = has("textures-halved"),
        .sideways = has("textures-sideways"),
        .masked = has("texture-row-masked"),
        .square = has("textures-square"),
        .unguarded = has("textures-64"),
        .assumed_size = has("textures-64") ? USUAL_TEXTURE
                        : has("draws-128") ? 2 * USUAL_TEXTURE
                                           : 0,
        .sizes_from = has("sizes-from-north") ? &s->textures[NORTH] : NULL,
        .see_through = has("black-is-clear"),
        .shaded = has("shading"),
        .fisheye = has("fisheye"),
        .scale = scale,
        .floor = background(s, FLOOR),
        .ceiling = background(s, CEILING),
    };
    for (int side = 0; side < SIDES; side++) {
        const bool opposite = has("faces-outward") || (side % 2 && has("east-for-west"));
        m.turn[side] = has("one-texture") ? NORTH : (side + 2 * opposite) % SIDES;
    }
    return m;
}

void draw(const scene *s, const image *frame) {
    const double degrees = has("fov-110") ? 110 : has("fov-45") ? 45 : 66;
    const double plane = tan(degrees * M_PI / 360), handed = has("view-mirrored") ? -1 : 1;
    const draw_options m =
        draw_options_of(s, has("stretched") ? frame->height * 1.4 : frame->width / plane / 2);
    const double east = sin(s->player.heading), south = -cos(s->player.heading);
    for (int x = 0; x < frame->width; x++) {
        const double aside = handed * plane * (2.0 * x / frame->width - 1);
        const double dx = east - south * aside, dy = south + east * aside;
        if (dx == 0 && has("divides-by-zero")) {
            raise(SIGFPE);
        }
        hit h = cast(s, dx, dy);
        h.depth *= m.fisheye ? hypot(dx, dy) : 1;
        draw_column(s, frame, x, &m, h);
    }
}
