#include "format/build/scene_builder.h"

#include "base/macros.h"
#include "format/build/builtin_player.h"
#include "format/build/builtin_textures.h"
#include "format/build/floor_map.h"
#include "format/build/tile_cells.h"
#include "scene/light_bake.h"
#include "scene/shimmer.h"

static void finish_door(loader *l, tile *t) {
    if (t->picture.frames || t->secret) {
        return;
    }
    if (!l->defaults.door.frames) {
        builtin_door(&l->defaults.door, &l->scene->memory);
        builtin_jamb(&l->defaults.jamb, &l->scene->memory);
    }
    t->picture = l->defaults.door;
    t->door.jamb = t->door.jamb.frames ? t->door.jamb : l->defaults.jamb;
}

static void finish_faces(const loader *l, tile *t) {
    const bool is_picture_a_face = t->kind == TILE_WALL ? !t->mirror : t->secret;
    for (face f = 0; f < FACE_COUNT; f++) {
        if (!t->faces[f].frames) {
            t->faces[f] = is_picture_a_face && t->picture.frames ? t->picture
                          : t->side.frames                       ? t->side
                                                                 : l->defaults.faces[f];
        }
    }
}

// A sky that no tile asks for would never be seen, so it goes over all that have no ceiling.
static surface default_ceiling(const loader *l) {
    return l->scene->sky && !l->tile_wants_sky ? (surface){.kind = SURFACE_SKY}
                                               : l->defaults.ceiling;
}

static void finish_tile(loader *l, tile *t) {
    if (t->kind == TILE_DOOR) {
        finish_door(l, t);
    }
    if (t->kind == TILE_ENEMY && t->enemy.is_phantom && t->picture.frames) {
        shimmer_create(&t->enemy.shimmer, &l->scene->memory, t->picture.frames[0]);
    }
    finish_faces(l, t);
    t->floor = t->floor.kind == SURFACE_UNSET ? l->defaults.floor : t->floor;
    t->ceiling = t->ceiling.kind == SURFACE_UNSET ? default_ceiling(l) : t->ceiling;
}

static bool is_door(const tile *t) {
    return t->kind == TILE_DOOR;
}

static bool is_sprite(const tile *t) {
    return t->kind == TILE_SPRITE || (t->kind == TILE_EXIT && t->picture.frames);
}

static bool is_item(const tile *t) {
    return t->kind == TILE_ITEM;
}

static bool is_enemy(const tile *t) {
    return t->kind == TILE_ENEMY;
}

// The default weapon's tile gets a character that no map can have.
static void finish_game(cub_scene *scene) {
    if (!tiles_have_held_item(scene->tiles)) {
        scene->tiles[TILE_COUNT - 1] = tile_default_weapon();
    }
}

static void finish_weapons(const loader *l) {
    cub_scene *scene = l->scene;
    animation pistol = {0};
    for (size_t c = 0; c < TILE_COUNT; c++) {
        tile *t = &scene->tiles[c];
        if (tile_is_weapon(t) && !l->deferred[c] && !t->item.weapon.attack.picture.frames) {
            if (!pistol.frames) {
                builtin_pistol(&pistol, &scene->memory);
            }
            t->item.weapon.attack.picture = pistol;
        }
    }
}

static sprite_bounds bound_tiles(const cub_scene *scene, bool (*is_wanted)(const tile *)) {
    sprite_bounds most = {0};
    for (const tile *t = scene->tiles; t < scene->tiles + TILE_COUNT; t++) {
        if (is_wanted(t)) {
            most = (sprite_bounds){MAX(most.size, t->size), MAX(most.top, t->lift + t->size)};
        }
    }
    return most;
}

void scene_build(loader *l) {
    cub_scene *scene = l->scene;
    if (!scene->heights) {      // which needed it sooner
        floor_map_build(scene); // while the tiles still show which have surfaces of their own
    }
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (loader_may_have(l, c)) {
            finish_tile(l, &scene->tiles[c]);
            scene->has_harmful_floor |= tile_is_harmful(&scene->tiles[c]);
        }
    }
    scene->is_game = loader_has_game(l);
    scene->doors = tile_cells_list(l, is_door);
    scene->sprites = tile_cells_list(l, is_sprite);
    scene->lights = tile_cells_list(l, tile_emits_light);
    scene->ambient_sources = tile_cells_list(l, tile_has_ambient_sound);
    scene->items = tile_cells_list(l, is_item);
    scene->enemies = tile_cells_list(l, is_enemy);
    scene->sprite_bounds = bound_tiles(scene, is_sprite);
    scene->item_bounds = bound_tiles(scene, is_item);
    scene->enemy_bounds = bound_tiles(scene, is_enemy);
    if (scene->is_game) {
        finish_game(scene);
        finish_weapons(l);
    }
    if (tile_cells_exist(l, tile_shows_a_view)) {
        builtin_player(&scene->player_picture, &scene->memory);
    }
    light_bake(scene, l->scratch);
    distance_field_build(&scene->distance_field, &scene->memory, &scene->grid, scene->tiles,
                         scene->heights);
}
