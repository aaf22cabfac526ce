#include "menu/model/item_text.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/utf8.h"
#include "menu/model/labels.h"
#include "menu/model/pages.h"
#include "menu/model/rebind.h"
#include "ui/hud/level_stats.h"

void words_append(char *buffer, size_t size, const char *words) {
    size_t length = strlen(buffer);
    for (span rest = span_of(words); rest.length > 0;) {
        const span character = utf8_take(&rest);
        if (length + character.length >= size) {
            break;
        }
        memcpy(buffer + length, character.start, character.length);
        length += character.length;
    }
    buffer[length] = '\0';
}

static void add_field(char line[ITEM_TEXT_BYTES], const char *words) {
    if (words && words[0]) {
        words_append(line, ITEM_TEXT_BYTES, line[0] ? FIELD_SEPARATOR : "");
        words_append(line, ITEM_TEXT_BYTES, words);
    }
}

static void add_numbered(char line[ITEM_TEXT_BYTES], const char *noun, uint32_t number) {
    char words[32];
    snprintf(words, sizeof words, "%s %" PRIu32, noun, number);
    add_field(line, words);
}

static void add_play_time(char line[ITEM_TEXT_BYTES], uint64_t ticks) {
    char time[STAT_VALUE_BYTES];
    level_stats_format_time(time, ticks);
    add_field(line, time);
}

static void spell_slot(item_text *t, const cub_menu *m, const game_facts *game,
                       const cub_slot *slot) {
    const bool is_level = top_page_id(m) == PAGE_LEVELS;
    add_field(t->origin, is_level ? NULL : label_of_slot_kind(slot->kind));
    add_field(t->origin, slot->time);
    if (slot->fault) {
        add_field(t->detail, slot->fault);
        t->help = slot->fault; // since the row may cut it short
        return;
    }
    if (game->episode_count > 1 && slot->episode < game->episode_count && !is_level) {
        add_numbered(t->detail, "Episode", slot->episode + 1);
    }
    if (slot->summary.is_finished) {
        add_field(t->detail, "Finished");
    } else {
        add_numbered(t->detail, "Level", slot->summary.level);
    }
    add_field(t->detail, label_of_difficulty(slot->summary.difficulty));
    add_play_time(t->detail, slot->summary.ticks);
}

static void spell_setting(item_text *t, const cub_settings *settings, setting_id which) {
    static const char *const helps[SETTING_COUNT] = {
        [SETTING_SENSITIVITY] = "How far the view turns as the mouse moves.",
        [SETTING_INVERTED_LOOK] = "Push forward to look down.",
        [SETTING_SOUND_VOLUME] = "Weapons, doors, enemies and the rest.",
        [SETTING_MUSIC_VOLUME] = "The music of each level.",
        [SETTING_FOV] = "How wide the view is.",
        [SETTING_FULL_SCREEN] = "The game fills the screen.",
        [SETTING_LESS_FLASHING] = "Blows, pickups and shots do not flash.",
        [SETTING_LESS_BOBBING] = "The weapon and the view do not sway.",
    };
    const fixed value = setting_get(settings, which);
    t->help = helps[which];
    if (setting_defs[which].type == SETTING_SWITCH) {
        words_append(t->value, sizeof t->value, value ? "On" : "Off");
        return;
    }
    // A file may give six decimals, but there is room for two.
    const fixed hundredth = SETTING_ONE / 100;
    const fixed unit = value < 10 * (fixed)SETTING_ONE ? hundredth : SETTING_ONE;
    words_append(t->value, sizeof t->value,
                 setting_spell(which, (value + unit / 2) / unit * unit).text);
    words_append(t->value, sizeof t->value,
                 which == SETTING_FOV           ? "°"
                 : which == SETTING_SENSITIVITY ? ""
                                                : "%");
}

static const char *difficulty_detail(cub_difficulty difficulty) {
    return difficulty == CUB_DIFFICULTY_EASY   ? "You take half damage, and supplies go further."
           : difficulty == CUB_DIFFICULTY_HARD ? "Enemies hit harder and strike sooner."
                                               : "The game as it was meant to be played.";
}

static const char *link_help(page_id to) {
    return to == PAGE_KEYS        ? "Choose what each key and button does."
           : to == PAGE_GAMEPAD   ? "Choose what each button does."
           : to == PAGE_ASK_RESET ? "Undo your changes to this page."
                                  : "";
}

item_text item_text_of(const cub_menu *m, const game_facts *game, const menu_item *item) {
    item_text t = {.help = ""};
    switch (item->kind) {
    case ITEM_CONTINUE:
        add_field(t.detail, m->slots[item->subject].summary.title);
        add_play_time(t.detail, m->slots[item->subject].summary.ticks);
        break;
    case ITEM_LINK:
        t.help = top_page_id(m) == PAGE_SETTINGS ? link_help((page_id)item->subject) : "";
        break;
    case ITEM_EPISODE:
        add_numbered(t.detail, "Episode", item->subject + 1);
        break;
    case ITEM_DIFFICULTY:
        add_field(t.detail, difficulty_detail((cub_difficulty)item->subject));
        break;
    case ITEM_NEW_SAVE:
        add_field(t.detail, game->level_title);
        add_field(t.detail, label_of_difficulty(game->difficulty));
        break;
    case ITEM_SLOT:
        spell_slot(&t, m, game, &m->slots[item->subject]);
        break;
    case ITEM_BINDING:
        if (is_binding_gamepad(m) && item->subject <= CUB_ACTION_LOOK_DOWN) {
            words_append(t.value, sizeof t.value,
                         item->subject <= CUB_ACTION_RIGHT ? "Left stick" : "Right stick");
        }
        break;
    case ITEM_SLIDER:
    case ITEM_SWITCH:
        spell_setting(&t, &m->settings, (setting_id)item->subject);
        break;
    default:
        break;
    }
    return t;
}

static void describe(cub_menu *m, const char *before, const char *words) {
    if (words[0]) {
        words_append(m->description, sizeof m->description, before);
        words_append(m->description, sizeof m->description, words);
    }
}

// A screen reader would say the dots between the fields.
static void describe_fields(cub_menu *m, char *line) {
    for (char *end; (end = strstr(line, FIELD_SEPARATOR)); line = end + strlen(FIELD_SEPARATOR)) {
        *end = '\0';
        describe(m, ", ", line);
    }
    describe(m, ", ", line);
}

static void describe_item(cub_menu *m, const game_facts *game, const menu_item *item) {
    item_text t = item_text_of(m, game, item);
    describe(m, "", item->label);
    describe(m, ", ", t.value);
    describe_fields(m, t.detail);
    describe_fields(m, t.origin);
    if (item->kind == ITEM_BINDING) {
        const control_list shown = rebind_controls_shown(m, (cub_action)item->subject);
        for (size_t i = 0; i < shown.count; i++) {
            describe(m, ", ", label_of_control(shown.controls[i]).text);
        }
        describe(m, ", ", shown.count == 0 && !t.value[0] ? "none" : "");
    }
}

void item_text_describe(cub_menu *m, const game_facts *game) {
    const menu_item *selected = selected_item(m);
    m->description[0] = '\0';
    describe(m, "", pages_heading(m, game));
    const char *gap = ": ";
    for (const menu_item *item = m->items; item < m->items + m->item_count; item++) {
        if (item == selected || item->kind == ITEM_PROSE ||
            (item->kind == ITEM_SLOT && !item->is_enabled)) {
            describe(m, "", gap);
            describe_item(m, game, item);
            gap = "\n";
        }
    }
    describe(m, "\n", m->message);
}
