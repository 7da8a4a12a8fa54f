#include "content/descent/floor.h"

#include <assert.h>

#include "base/util.h"
#include "content/descent/lair.h"
#include "content/descent/themes.h"
#include "game/descent/state.h"

enum { FLOOR_STREAM = 0x666C6F6F, FIRST_THREAT = 3, THREAT_LIMIT = 16 };

/* A gun that was missed turns up again, once the first six floors have brought each in turn. */
static const char *weapons_of(int number)
{
    static const char *const weapons[] = {"3", "4", "7", "5", "", "6"};
    return weapons[(number - 1) % COUNT(weapons)];
}

static struct maze_grade grade_of(int number)
{
    static const struct {
        int from;
        const char *enemies, *ammo;
    } stages[] = {
        {1, "gggd", "e"},         {2, "gggsd", "eeu"},         {3, "ggssdd", "eu,u"},
        {4, "ggssddm", "eui,u!"}, {6, "gsssddmh", "ueu,iue!"}, {11, "ssssdddmmhh", "ueu,iue!"},
    };
    int stage = COUNT(stages) - 1;
    while (stages[stage].from > number)
        stage--;
    return (struct maze_grade){
        .columns = number <= 3 ? 3 : 4,
        .rows = 3,
        .locks = 1,
        .loops = 2,
        .threat = int_min(FIRST_THREAT + number * 2 / 3, THREAT_LIMIT),
        .enemies = stages[stage].enemies,
        .ammo = stages[stage].ammo,
        .weapons = weapons_of(number),
        .kit = "pistol",
        .ledge_threat = number > 2 ? 2 : 0,
    };
}

struct text floor_text(int rules, uint64_t seed, int number)
{
    assert(number >= 1 && number <= DESCENT_FLOORS);
    struct random first_theme = random_start(seed, FLOOR_STREAM);
    struct maze_grade grade = grade_of(number);
    struct maze_theme theme = *descent_theme(random_between(&first_theme, 0, UINT8_MAX) + number);
    if (number == 1)
        theme.story = "Find the key and the exit before the acid comes. Coins buy perks.";
    struct maze maze = {
        .rules = rules,
        .random = random_start(seed, FLOOR_STREAM + (uint64_t)number),
        .grade = &grade,
        .theme = &theme,
    };
    return floor_has_boss(number) ? lair_text(&maze, number) : maze_build(&maze, number);
}
