#include "generate/game/story.h"

#include "base/string_builder.h"

// In these texts, @ stands for the name of the place, and * for that of the boss.

static const boss_kind bosses[] = {
    {
        {"Maldrek the Usurper", "King Orsolin", "Vaul the Undying", "Regent Corvane"},
        "cast/warden",
        "warden",
        "size=1.44 speed=1.6 sight=13 damage=14 range=9 windup=0.7 reload=1.4 "
        "missile=stock:cast/missile_aether.png missile-speed=5.5 "
        "impact=stock:cast/impact_aether.png",
        700,
        "* holds @ now, with a cold light in his staff and a garrison that no longer breathes.",
        "The staff cracks, and * is only an old man in a heavy crown. Then he is not even that.",
        "* throws cold fire. Keep moving sideways.",
    },
    {
        {"Sir Hollow", "Marshal Ironwake", "Old Portcullis", "Brannoch the Unbent"},
        "cast/sentinel",
        "sentinel",
        "fps=4 size=1.7 speed=1.7 sight=13 damage=22 range=1.5 windup=0.65 reload=1.2",
        900,
        "* was told to guard @ until relieved. That was three hundred years ago, and the armour is "
        "still on duty.",
        "* sinks to one knee. You say that the watch is over, and the armour falls apart.",
        "* is slow and hits hard. Shoot as you back away.",
    },
    {
        {"Mother Cinder", "Abbot Scoria", "Ysolt the Kindler", "Brother Tallow"},
        "cast/cultist",
        "cultist",
        "fps=5 size=1.5 speed=1.5 sight=13 damage=12 range=10 windup=0.55 reload=1.1 "
        "missile=stock:cast/missile_fire.png missile-speed=5 impact=stock:cast/impact_fire.png",
        620,
        "* preaches in @ that everything must burn, and the congregation grows each week.",
        "The red robe of * folds to the floor, full of ash. All through @ the fires go out.",
        "* throws fire fast. Use the cover.",
    },
    {
        {"Grandmother Flint", "Skarn the Winged", "Old Gutterjaw", "Queen Corbel"},
        "cast/gargoyle",
        "gargoyle",
        "fps=7 size=1.8 lift=0.2 speed=2.3 sight=13 damage=13 range=1.4 windup=0.5 reload=1.1",
        640,
        "* climbed down from the roof of @ one winter, and woke every carved thing in the place.",
        "* turns to stone in the air, and breaks on the floor into a thousand harmless pieces.",
        "* is quick. Save the cannon for close range.",
    },
    {
        {"Boreal the Unquiet", "Widow Squall", "Old Thunderhead", "Karsk of the Nine Winds"},
        "aerie/tempest",
        "tempest",
        "fps=8 size=1.8 lift=0.15 speed=1.5 sight=13 damage=11 push=2 range=10 windup=0.7 "
        "reload=1.2 "
        "missile=stock:aerie/missile_gust.png missile-speed=5 impact=stock:aerie/impact_gust.png",
        680,
        "A storm came to @ one autumn and did not leave. It has a name now, *, and it has "
        "servants.",
        "* unwinds, one gust at a time. For the first time in years, @ is quiet.",
        "* will blow you off your feet. Keep a pier at your back.",
    },
};

static const struct {
    const char *names[2], *opening, *ending;
} quests[] = {
    {{"The Bell of @", "Silence at @"},
     "The bell that called the spring to your valley has been stolen, and the snow is in its ninth "
     "month. The tracks lead to @.",
     "You ring the bell from the highest step. Far below, the river ice breaks, and someone opens "
     "a window."},
    {{"The Road to @", "The Prisoner of @"},
     "Your sister went to @ to mend a clock. Her last letter had one line: do not come. You set "
     "out that night.",
     "Your sister is in the last room, and has the lock half picked. She says that you are late, "
     "and does not let go of your arm all the way home."},
    {{"The Last Lamp of @", "Darkness over @"},
     "For a thousand years the lamp of @ led ships past the reef. It has been dark for six nights, "
     "and the fleet comes home on the seventh.",
     "You trim the wick and strike a spark. Out on the black water, one sail after another turns "
     "towards the harbour."},
    {{"The Heir of @", "Return to @"},
     "A lawyer has informed you that you own @, with all its lands, debts and contents. He would "
     "not come with you to show you round.",
     "The place is yours. The roof leaks, and there is armour all over the stairs. You hang up "
     "your sword and look for a broom."},
    {{"The Wells of @", "Thirst at @"},
     "Every spring in the county rises under @, and one by one they have stopped. The village drew "
     "lots, and yours was the short straw.",
     "You heave the sluice open. The water reaches the village before you do, and the children are "
     "already in it."},
    {{"The Thief of @", "One Night in @"},
     "You have robbed two dukes and a bishop, and mean to retire. One more night's work should pay "
     "for it: the treasury of @.",
     "You leave with all that you can carry. In the town they call you a hero, which will make "
     "retirement very awkward."},
    {{"The Book of @", "The Lost Names of @"},
     "People in your town have begun to forget their names. Each one is being written in a book, "
     "and the book is kept in @.",
     "You read the book aloud, from the first page to the last. The final name is your own. You "
     "had not noticed that it was gone."},
    {{"The Siege of @", "@ Must Fall"},
     "An army has sat before @ for a year, and got nowhere. This morning you found a small door "
     "that nobody had thought to try.",
     "You lower the drawbridge from inside. The army is at breakfast, and takes some time to "
     "believe it."},
};

static const char *const place_starts[] = {"Ash",  "Raven", "Thorn", "Frost", "Ember", "Harrow",
                                           "Wolf", "Storm", "Dun",   "Gloam", "Briar", "Cald"};
static const char *const place_ends[] = {"mere",  "hold", "fell", "gard",  "moor",
                                         "spire", "wick", "crag", "haven", "keep"};

typedef struct story_names {
    const char *place_start, *place_end, *boss;
} story_names;

static const char *expand(arena *storage, const char *pattern, const story_names *names) {
    text out = {.storage = storage};
    for (const char *c = pattern; *c; c++) {
        if (*c == '@') {
            text_add_format(&out, "%s%s", names->place_start, names->place_end);
        } else if (*c == '*') {
            text_add_format(&out, "%s", names->boss);
        } else {
            text_add_repeated(&out, *c, 1);
        }
    }
    return text_string(&out);
}

story story_invent(arena *storage, rng *random) {
    const boss_kind *boss = &bosses[rng_index(random, COUNT_OF(bosses))];
    const size_t quest = rng_index(random, COUNT_OF(quests));
    const char *name = quests[quest].names[rng_index(random, COUNT_OF(quests[quest].names))];
    story_names names;
    names.boss = boss->names[rng_index(random, BOSS_NAMES)];
    names.place_start = place_starts[rng_index(random, COUNT_OF(place_starts))];
    names.place_end = place_ends[rng_index(random, COUNT_OF(place_ends))];
    return (story){
        .name = expand(storage, name, &names),
        .boss = boss,
        .boss_name = names.boss,
        .boss_hint = expand(storage, boss->hint, &names),
        .opening = {expand(storage, quests[quest].opening, &names),
                    expand(storage, boss->rumour, &names)},
        .ending = {expand(storage, boss->defeat, &names),
                   expand(storage, quests[quest].ending, &names)},
    };
}
