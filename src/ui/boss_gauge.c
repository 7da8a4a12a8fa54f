#include "ui/boss_gauge.h"

#include <ctype.h>
#include <stdio.h>

#include "game/actor.h"
#include "game/boss.h"
#include "ui/text.h"
#include "ui/theme.h"

static const char *const answers[FORM_COUNT] = {
    [FORM_CHARGE] = " SIDESTEP! ",
    [FORM_WAVE] = " GET UP HIGH! ",
    [FORM_MARKS] = " OFF THE MARKS! ",
    [FORM_GLARE] = " TAKE COVER! ",
};

static void draw_name(enum kind kind, struct box gauge, struct canvas *canvas)
{
    char name[TEXT_SIZE];
    int length = snprintf(name, sizeof name, " %s ", kind_names[kind]);
    for (char *letter = name; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    canvas_text(canvas, gauge.left - length, gauge.top, name, UI_BAD, UI_PANEL);
}

/* A wave is still rolling, and a charge still coming, after the wind-up. */
static bool threatens(const struct actor *boss, const struct special_tuning *special)
{
    return special && (boss->pose != POSE_ATTACK || special->form == FORM_WAVE);
}

void boss_gauge_draw(const struct world *world, struct box cells, struct canvas *canvas)
{
    const struct actor *boss = boss_find_roused(world);
    if (!boss)
        return;
    const struct special_tuning *special = actor_special(world, boss);
    struct box gauge = {cells.left + cells.width / 4, cells.top, cells.width / 3, 1};
    bool open = boss->pose == POSE_REST;
    draw_name(boss->kind, gauge, canvas);
    text_draw_gauge(canvas, gauge, boss->health, world->tuning->bodies[boss->kind].health,
                    open ? UI_GOOD : UI_BLOOD);
    if (open || threatens(boss, special))
        canvas_text(canvas, gauge.left + gauge.width, gauge.top,
                    open ? " OPEN: FIRE! " : answers[special->form], UI_BLACK,
                    open ? UI_GOOD : UI_GOLD);
}
