#include "game/fields.h"

#include "base/macros.h"
#include "game/projectiles.h"

// No game gets this far, and nothing that counts on from here can overflow.
#define MAX_TICKS (INT64_C(1) << 48)
#define MAX_COORDINATE ((LIMIT_MAP_SIDE + 1) * (int64_t)CELL)

// These describe members of the type that RECORD names.
// NOLINTBEGIN(bugprone-macro-parentheses): the name of a member cannot stand in parentheses.
#define FIELD(member, least, most)                                                                 \
    { offsetof(RECORD, member), sizeof(((RECORD *)0)->member), 1, least, most }
#define ANY_U32(member) FIELD(member, 0, UINT32_MAX)
#define FLAG(member) FIELD(member, 0, 1)
#define TILE(member) FIELD(member, 0, TILE_COUNT - 1)
#define TICKS(member) FIELD(member, 0, MAX_TICKS)
#define HEADING(member) FIELD(member, 0, FULL_TURN - 1)
#define LETTERS(member)                                                                            \
    { offsetof(RECORD, member), 1, sizeof(label), 0, '~' }
#define HEIGHT(member) FIELD(member, -HEIGHT_SKY, HEIGHT_SKY)
#define VEC2(member, least, most) FIELD(member.x, least, most), FIELD(member.y, least, most)
#define POSITION(member) VEC2(member, -CELL, MAX_COORDINATE)
#define STANCE(member)                                                                             \
    POSITION(member.at), HEADING(member.heading), FIELD(member.pitch, -MAX_PITCH, MAX_PITCH),      \
        HEIGHT(member.eye_height)
#define AMOUNTS(member)                                                                            \
    FIELD(member.health, 0, MAX_HEALTH), FIELD(member.armour, 0, MAX_ARMOUR),                      \
        FIELD(member.ammo, 0, MAX_AMMO), FIELD(member.score, 0, MAX_SCORE)
#define INVENTORY(member)                                                                          \
    AMOUNTS(member), ANY_U32(member.key_count), ANY_U32(member.weapon_count),                      \
        LETTERS(member.wielded)
#define FOUND_OF(member) FIELD(member.found, 0, LIMIT_OBJECTS), FIELD(member.of, 0, LIMIT_OBJECTS)
#define ANY_COUNTS(member) ANY_U32(member.found), ANY_U32(member.of)
#define TALLY(member)                                                                              \
    FOUND_OF(member.enemies), FOUND_OF(member.items), FOUND_OF(member.secrets), TICKS(member.ticks)
// NOLINTEND(bugprone-macro-parentheses)

// Hashes and saves depend on the order of each list, so a new field goes last, and starts at zero.
#define RECORD game_state
static const field state_fields[] = {
    TICKS(tick),
    TICKS(level_clock),
    FIELD(rng_state, INT64_MIN, INT64_MAX),
    ANY_U32(held),
    FLAG(use_is_spent),
    FIELD(level, 1, INT32_MAX),
    FIELD(phase, CUB_PHASE_PLAYING, CUB_PHASE_FINISHED),
    ANY_U32(phase_age),
    TILE(exit),
    TALLY(tally),
    TALLY(previous_tally),
    STANCE(player.now),
    STANCE(player.before),
    FIELD(player.height, LYING, STANDING + JUMP_HEIGHT),
    HEIGHT(player.altitude),
    FIELD(player.climb, -CELL, JUMP_CLIMB),
    FIELD(stride, 0, MAX_TICKS),
    FIELD(pace, 0, CELL),
    INVENTORY(inventory),
    INVENTORY(at_entry),
    TILE(weapon),
    ANY_U32(reloading),
    HEADING(hurt_from),
    ANY_U32(shot_age),
    ANY_U32(raise_age),
    ANY_U32(hit_age),
    ANY_U32(hurt_age),
    FLAG(has_just_arrived),
    FIELD(message, MESSAGE_NONE, MESSAGE_NO_AMMO),
    TILE(message_tile),
    ANY_U32(message_age),
    AMOUNTS(gained),
    LETTERS(gained.key),
    LETTERS(gained.weapon),
    ANY_U32(busy_door_count),
    ANY_U32(awake_count),
    ANY_U32(dead_count),
    ANY_U32(item_count),
    ANY_U32(first_impact),
    ANY_U32(impact_count),
    VEC2(pursuit.origin, 0, LIMIT_MAP_SIDE),
    FIELD(pursuit.number, 0, UINT16_MAX),
    FIELD(pursuit.most_steps, 0, FLOW_FIELD_MAX_STEPS),
    ANY_U32(pursuit.head),
    ANY_U32(pursuit.tail),
    FIELD(player.glide, -CELL, CELL),
    ANY_U32(busy_lift_count),
    ANY_U32(ridden_lift),
    FLAG(has_stepped),
    FIELD(harm, 0, CUB_TICKS_PER_SECOND - 1),
    TILE(words_tile),
    ANY_U32(words_age),
    FIELD(harm_ticks, 0, CUB_TICKS_PER_SECOND),
    FIELD(difficulty, CUB_DIFFICULTY_NORMAL, CUB_DIFFICULTY_HARD),
    VEC2(shove, -MAX_PUSH, MAX_PUSH),
    ANY_COUNTS(earlier_tallies.enemies),
    ANY_COUNTS(earlier_tallies.items),
    ANY_COUNTS(earlier_tallies.secrets),
    TICKS(earlier_tallies.ticks),
    ANY_U32(deaths),
    FIELD(unused, 0, 0),
};
#undef RECORD

#define RECORD journal_state
static const field journal_fields[] = {VEC2(seen_from, 0, LIMIT_MAP_SIDE),
                                       VEC2(seen_until, 0, LIMIT_MAP_SIDE),
                                       FIELD(note_count, 0, TILE_COUNT), ANY_U32(hurt_streak)};
#undef RECORD

#define RECORD label
static const field label_fields[] = {LETTERS(letters)};
#undef RECORD

#define RECORD door_opening
static const field opening_fields[] = {FIELD(now, 0, CELL), FIELD(before, 0, CELL)};
#undef RECORD

#define RECORD door
static const field door_fields[] = {ANY_U32(ticks_left), FLAG(wants_open), FLAG(is_busy),
                                    FLAG(was_opened), FIELD(unused, 0, 0)};
#undef RECORD

#define RECORD enemy
static const field enemy_fields[] = {
    POSITION(at),
    POSITION(before),
    TICKS(ai_state_began),
    FIELD(ai_state, ASLEEP, DEAD),
    TILE(tile),
    FIELD(health, INT32_MIN, INT32_MAX),
    ANY_U32(reloading),
    FLAG(sees_player),
    ANY_U32(bucket),
    ANY_U32(next_in_bucket),
    ANY_U32(dropped_item),
    HEIGHT(altitude),
    FIELD(climb, -CELL, CELL),
    HEIGHT(glide),
    HEIGHT(drawn_before),
    FLAG(has_stepped),
    ANY_U32(seen_through),
};
#undef RECORD

#define RECORD cell
static const field cell_fields[] = {FIELD(x, 0, LIMIT_MAP_SIDE), FIELD(y, 0, LIMIT_MAP_SIDE)};
#undef RECORD

#define RECORD missile
static const field missile_fields[] = {POSITION(at),     VEC2(step, -CELL / 2, CELL / 2),
                                       ANY_U32(shooter), FIELD(age, 0, LONGEST_FLIGHT),
                                       HEIGHT(altitude), FIELD(climb, -CELL / 2, CELL / 2)};
#undef RECORD

#define RECORD impact
static const field impact_fields[] = {POSITION(at), TILE(tile), FIELD(age, 0, IMPACT_TICKS),
                                      HEIGHT(altitude)};
#undef RECORD

#define RECORD flow_cell
static const field flow_cell_fields[] = {
    FIELD(search, 0, UINT16_MAX), FIELD(steps, 0, FLOW_FIELD_MAX_STEPS), FIELD(direction, 0, 3)};
#undef RECORD

#define RECORD flow_offset
static const field flow_offset_fields[] = {FIELD(x, INT8_MIN, INT8_MAX),
                                           FIELD(y, INT8_MIN, INT8_MAX)};
#undef RECORD

#define RECORD lift_rise
static const field rise_fields[] = {FIELD(now, 0, HEIGHT_SKY), FIELD(before, 0, HEIGHT_SKY)};
#undef RECORD

#define RECORD lift_state
static const field lift_fields[] = {
    VEC2(at, 0, LIMIT_MAP_SIDE), ANY_U32(ticks_left),   FLAG(wants_top), FLAG(is_busy),
    FIELD(unused[0], 0, 0),      FIELD(unused[1], 0, 0)};
#undef RECORD

#define RECORD path_search
static const field path_search_fields[] = {FLAG(latest),          ANY_U32(counts[0]),
                                           ANY_U32(counts[1]),    ANY_U32(head),
                                           ANY_U32(harmful_head), ANY_U32(harmful_end)};
#undef RECORD

#define RECORD path_node
static const field path_node_fields[] = {VEC2(at, 0, LIMIT_MAP_SIDE), FIELD(slot, 0, UINT16_MAX),
                                         FIELD(steps, 0, FLOW_FIELD_MAX_STEPS),
                                         FIELD(side, 0, FACE_COUNT - 1)};
#undef RECORD

static const field slot_fields[] = {{0, sizeof(uint16_t), 1, 0, UINT16_MAX}};
static const field index_fields[] = {{0, sizeof(uint32_t), 1, 0, UINT32_MAX}};
static const field tile_fields[] = {{0, sizeof(uint8_t), 1, 0, TILE_COUNT - 1}};
static const field flag_fields[] = {{0, sizeof(bool), 1, 0, 1}};

#define ARRAY_OF(name, type, fields)                                                               \
    { name, sizeof(type), fields, COUNT_OF(fields) }

const record_type record_types[PART_COUNT] = {
    [PART_STATE] = ARRAY_OF("state", game_state, state_fields),
    [PART_KEYS] = ARRAY_OF("key", label, label_fields),
    [PART_WEAPONS] = ARRAY_OF("weapon", label, label_fields),
    [PART_DOOR_OPENINGS] = ARRAY_OF("opening", door_opening, opening_fields),
    [PART_DOORS] = ARRAY_OF("door", door, door_fields),
    [PART_BUSY_DOORS] = ARRAY_OF("busy-door", uint32_t, index_fields),
    [PART_ENEMIES] = ARRAY_OF("enemy", enemy, enemy_fields),
    [PART_AWAKE] = ARRAY_OF("awake", uint32_t, index_fields),
    [PART_DEAD] = ARRAY_OF("dead", uint32_t, index_fields),
    [PART_DEAD_CELLS] = ARRAY_OF("dead-cell", cell, cell_fields),
    [PART_BUCKETS] = ARRAY_OF("bucket", uint32_t, index_fields),
    [PART_TAKEN] = ARRAY_OF("taken", bool, flag_fields),
    [PART_DROPPERS] = ARRAY_OF("dropper", uint32_t, index_fields),
    [PART_MISSILES] = ARRAY_OF("missile", missile, missile_fields),
    [PART_IMPACTS] = ARRAY_OF("impact", impact, impact_fields),
    [PART_FLOW_CELLS] = ARRAY_OF("flow", flow_cell, flow_cell_fields),
    [PART_FLOW_QUEUE] = ARRAY_OF("queue", flow_offset, flow_offset_fields),
    [PART_LIFT_RISES] = ARRAY_OF("rise", lift_rise, rise_fields),
    [PART_LIFTS] = ARRAY_OF("lift", lift_state, lift_fields),
    [PART_BUSY_LIFTS] = ARRAY_OF("busy-lift", uint32_t, index_fields),
    [PART_SWITCHES] = ARRAY_OF("switch", bool, flag_fields),
    [PART_PATH_SEARCHES] = ARRAY_OF("path-search", path_search, path_search_fields),
    [PART_PATH_NODES] = ARRAY_OF("path", path_node, path_node_fields),
    [PART_PATH_SLOTS] = ARRAY_OF("path-slot", uint16_t, slot_fields),
    [PART_JOURNAL] = ARRAY_OF("journal", journal_state, journal_fields),
    [PART_NOTES] = ARRAY_OF("note", uint8_t, tile_fields),
    [PART_SEEN] = ARRAY_OF("seen", uint32_t, index_fields),
};

int64_t field_get(const field *f, const void *record, size_t element) {
    const void *at = (const char *)record + f->offset + element * f->size;
    const bool is_signed = f->least < 0;
    switch (f->size) {
    case 1:
        return is_signed ? (int64_t) * (const int8_t *)at : *(const uint8_t *)at;
    case 2:
        return is_signed ? (int64_t) * (const int16_t *)at : *(const uint16_t *)at;
    case 4:
        return is_signed ? (int64_t) * (const int32_t *)at : *(const uint32_t *)at;
    default:
        return *(const int64_t *)at;
    }
}

void field_set(const field *f, void *record, size_t element, int64_t value) {
    void *at = (char *)record + f->offset + element * f->size;
    switch (f->size) {
    case 1:
        *(uint8_t *)at = (uint8_t)value;
        break;
    case 2:
        *(uint16_t *)at = (uint16_t)value;
        break;
    case 4:
        *(uint32_t *)at = (uint32_t)value;
        break;
    default:
        *(int64_t *)at = value;
    }
}

uint32_t record_next_used(const cub_game *game, part p, uint32_t from) {
    const size_t size = record_types[p].size;
    const uint8_t *bytes = record_at(game, p, 0);
    const size_t end = game->layout.lengths[p] * size;
    size_t at = from * size;
    for (uint64_t word; at + sizeof word <= end; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        if (word != 0) {
            break;
        }
    }
    while (at < end && bytes[at] == 0) {
        at++;
    }
    return (uint32_t)(at / size);
}
