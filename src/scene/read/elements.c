#include "scene/read/elements.h"

#include "scene/read/color.h"
#include "scene/read/textures.h"

// wall = ("NO" | "SO" | "WE" | "EA") path
static void read_wall(loader *l, element_id id, place value) {
    l->scene->tiles[CELL_WALL].faces[id] = textures_read(l, value);
}

// plane = ("F" | "C") (colour | path)
static void read_plane(loader *l, element_id id, place value) {
    uint32_t *color = id == ELEMENT_F ? &l->scene->floor_color : &l->scene->ceiling_color;
    if (!textures_is_path(value.at)) {
        color_read(l, value, color);
        return;
    }
    diagnose(&l->diag, RULE_DIALECT_EXTENDED, value, "a texture for %s is an extension",
             element_table[id].identifier);
    advise(&l->diag, "give a colour, such as %s", element_table[id].example);
    const texture *t = textures_read(l, value);
    if (t) {
        *color = t->levels[t->level_count - 1].texels[0] & TEXEL_COLOR;
    }
}

// resolution = "R" number number
static void read_resolution(loader *l, element_id id, place value) {
    span rest = value.at;
    span fault = {0};
    for (int i = 0; i < 2 && !fault.start; i++) {
        const span word = span_take_word(&rest);
        uint32_t *side = &l->scene->resolution[i];
        fault = span_to_u32(word, side) && *side > 0 ? fault : word;
    }
    if (fault.start || rest.length > 0) {
        diagnose(&l->diag, RULE_VALUE_INVALID,
                 place_at(value, fault.start ? fault : span_trim(rest)),
                 "R takes a width and a height, each a whole number above 0");
        advise(&l->diag, "write R %s", element_table[id].example);
    }
}

// sprite = "S" path
static void read_sprite(loader *l, element_id id, place value) {
    (void)id;
    l->scene->tiles['2'].kind = TILE_SPRITE;
    textures_read(l, value);
}

// door = ("DO" | "D") path
static void read_door(loader *l, element_id id, place value) {
    (void)id;
    textures_read(l, value);
}

#define CLASSIC RULE_COUNT

const element element_table[ELEMENT_COUNT] = {
    [ELEMENT_NO] = {"NO", "./north.xpm", CLASSIC, read_wall},
    [ELEMENT_SO] = {"SO", "./south.xpm", CLASSIC, read_wall},
    [ELEMENT_WE] = {"WE", "./west.xpm", CLASSIC, read_wall},
    [ELEMENT_EA] = {"EA", "./east.xpm", CLASSIC, read_wall},
    [ELEMENT_F] = {"F", "220,100,0", CLASSIC, read_plane},
    [ELEMENT_C] = {"C", "225,230,255", CLASSIC, read_plane},
    [ELEMENT_R] = {"R", "1280 720", RULE_DIALECT_2020, read_resolution},
    [ELEMENT_S] = {"S", "./sprite.xpm", RULE_DIALECT_2020, read_sprite},
    [ELEMENT_DO] = {"DO", "./door.xpm", RULE_DIALECT_EXTENDED, read_door},
};

element_id element_named(span word) {
    if (span_equals(word, "D")) {
        return ELEMENT_DO;
    }
    element_id id = 0;
    while (id < ELEMENT_COUNT && !span_equals(word, element_table[id].identifier)) {
        id++;
    }
    return id;
}
