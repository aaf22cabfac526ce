#include "format/guess/element_values.h"

#include "format/guess/picture_in_value.h"
#include "format/guess/stand_in_art.h"

static bool is_plane(element_id id) {
    return id == ELEMENT_F || id == ELEMENT_C;
}

static surface *plane_of(loader *l, element_id id) {
    return id == ELEMENT_F ? &l->defaults.floor : &l->defaults.ceiling;
}

void elements_set_picture(loader *l, element_id id, animation a) {
    if (id < (element_id)FACE_COUNT) {
        l->defaults.faces[id] = a;
    } else if (is_plane(id)) {
        *plane_of(l, id) = (surface){SURFACE_PICTURE, .picture = a};
    } else if (id == ELEMENT_DO) {
        l->defaults.door = a;
    } else if (id == ELEMENT_SKY) {
        l->scene->sky = a.frames[0];
    } else if (!l->declared_at['2'].source) {
        l->scene->tiles['2'].picture = a;
    }
}

bool elements_set_color(loader *l, element_id id, uint32_t color) {
    if (is_plane(id)) {
        *plane_of(l, id) = (surface){SURFACE_COLOR, .color = color};
    } else if (id < REQUIRED_ELEMENTS) {
        l->defaults.faces[id] = stand_in_plain(&l->scene->memory, color);
    }
    return id < REQUIRED_ELEMENTS;
}

bool elements_has_picture(const loader *l, element_id id) {
    const tile_defaults *d = &l->defaults;
    switch (id) {
    case ELEMENT_F:
        return d->floor.picture.frames;
    case ELEMENT_C:
        return d->ceiling.picture.frames;
    case ELEMENT_DO:
        return d->door.frames;
    case ELEMENT_SKY:
        return l->scene->sky;
    case ELEMENT_S:
        return l->scene->tiles['2'].picture.frames;
    default:
        return d->faces[id].frames;
    }
}

bool elements_has_value(const loader *l, element_id id) {
    const surface *plane = id == ELEMENT_F ? &l->defaults.floor : &l->defaults.ceiling;
    return (is_plane(id) && plane->kind == SURFACE_COLOR) || elements_has_picture(l, id);
}

const char *elements_stand_in_for(element_id id) {
    switch (id) {
    case ELEMENT_F:
    case ELEMENT_C:
        return "a plain colour stands in";
    case ELEMENT_DO:
        return "the built-in door stands in";
    case ELEMENT_S:
        return "a marker stands in";
    case ELEMENT_SKY:
        return "there is no sky";
    default:
        return "a stand-in names this side";
    }
}

void elements_repair(loader *l, element_id id, place value) {
    if (id >= REQUIRED_ELEMENTS && id != ELEMENT_S && id != ELEMENT_DO && id != ELEMENT_SKY) {
        return;
    }
    if (elements_has_picture(l, id)) {
        return; // only its dialect was at fault
    }
    uint32_t color;
    const picture found = pictures_find(l, value);
    if (found.path) {
        elements_set_picture(l, id, found.animation);
        guessed(&l->diag, "the picture is '%s'", found.path);
    } else if (pictures_find_color(value.at, &color) && elements_set_color(l, id, color)) {
        guessed(&l->diag, "the colour is %u,%u,%u", color >> 16, color >> 8 & 255, color & 255);
    } else {
        if (is_plane(id)) {
            *plane_of(l, id) = (surface){.kind = SURFACE_UNSET};
        }
        guessed(&l->diag, "%s", elements_stand_in_for(id));
    }
}

static void refine(loader *l, place identifier, animation *into, bool is_sprite) {
    if (!identifier.source || !into->frames) {
        return;
    }
    picture p = {.animation = *into, .named_at = identifier};
    if (is_sprite && pictures_is_cut_out(&p)) {
        pictures_apply_color_key(l, &p);
    }
    if (p.has_color_key) {
        diagnose(&l->diag, RULE_TEXTURE_INVALID, identifier, "the sprite has no transparent pixel");
        guessed(&l->diag, "its background, %u,%u,%u, is transparent", p.color_key >> 16,
                p.color_key >> 8 & 255, p.color_key & 255);
        advise(&l->diag, "to say so, declare it with TILE 2 sprite and the property transparent");
    }
    pictures_split_frames(l, &p, is_sprite ? FEWEST_SPRITE_FRAMES : FEWEST_WALL_FRAMES);
    if (p.animation.count > 1) {
        diagnose(&l->diag, RULE_TEXTURE_INVALID, identifier,
                 "the picture is %u times as wide as it is high", p.animation.count);
        guessed(&l->diag, "it is an animation");
        advise(&l->diag, "to say so, declare a TILE with the property frames");
    }
    *into = p.animation;
}

void elements_refine(loader *l, guesses *g) {
    const place *given_at = g->header.given_at;
    for (face f = 0; f < FACE_COUNT; f++) {
        refine(l, given_at[f], &l->defaults.faces[f], false);
    }
    refine(l, given_at[ELEMENT_DO], &l->defaults.door, false);
    if (!l->declared_at['2'].source && g->characters['2'].count > 0) {
        refine(l, given_at[ELEMENT_S], &l->scene->tiles['2'].picture, true);
    }
}
