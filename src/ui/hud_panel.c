#include "ui/hud_panel.h"

#include <stdio.h>

#include "base/util.h"
#include "game/descent/descent.h"
#include "game/match/query.h"
#include "ui/digits.h"
#include "ui/theme.h"

enum { NUMBER_COLUMNS = 3 * DIGIT_COLUMNS };

/* Each half of the list of weapons is as wide as its longest name and an amount. */
enum { LEFT_COLUMNS = 17, GAP_COLUMNS = 3, RIGHT_COLUMNS = 19, AMOUNT_COLUMNS = 4 };

static struct box row_of(struct box box, int row)
{
    return (struct box){box.left, box.top + row, box.width, 1};
}

static void draw_number(struct canvas *canvas, struct box box, int number, ink color)
{
    digits_draw(canvas, row_of(box, 1), number, color);
}

static void draw_health(const struct hud *hud, struct box box, struct canvas *canvas)
{
    int health = hud->player->carry.health;
    struct box gauge = row_of(box, 0);
    gauge.left = hud_draw_health(hud, box.left - 1, box.top, canvas);
    gauge.width = box.left + box.width - 1 - gauge.left;
    text_draw_gauge(canvas, gauge, health, hud->world->tuning->player.health,
                    hud_health_color(hud));
    draw_number(canvas, box, health, hud->wounded ? UI_BAD : hud_health_color(hud));
}

static void draw_armour(const struct hud *hud, struct box box, struct canvas *canvas)
{
    int armour = hud->player->carry.armour;
    text_draw(canvas, row_of(box, 0), "Armour", armour > 0 ? UI_BRIGHT : UI_QUIET, UI_PANEL);
    draw_number(canvas, box, armour, armour > 0 ? UI_ARMOUR : UI_RULE);
}

static void draw_ammo(const struct hud *hud, struct box box, struct canvas *canvas)
{
    int weapon = hud->player->carry.weapon, ammo = hud_ammo(hud, weapon);
    text_draw(canvas, row_of(box, 0), text_title(weapon_names[weapon]).text, UI_BRIGHT, UI_PANEL);
    if (ammo >= 0)
        draw_number(canvas, box, ammo, ammo > 0 ? UI_GOLD : UI_BAD);
    else
        text_draw(canvas, row_of(box, 2), "Never runs out", UI_QUIET, UI_PANEL);
}

/* Two columns of four. An `amount` below zero is left out. */
static void draw_stock(struct canvas *canvas, struct box box, int place, const char *label,
                       int amount, bool in_hand)
{
    bool right = place >= HUD_PANEL_ROWS;
    struct box line = {box.left + (right ? LEFT_COLUMNS + GAP_COLUMNS : 0),
                       box.top + place % HUD_PANEL_ROWS, right ? RIGHT_COLUMNS : LEFT_COLUMNS, 1};
    char number[16] = "", text[TEXT_SIZE];
    if (amount >= 0)
        snprintf(number, sizeof number, "%d", amount);
    snprintf(text, sizeof text, "%-*s%*s", line.width - AMOUNT_COLUMNS, label, AMOUNT_COLUMNS,
             number);
    ink color = amount == 0 ? UI_BAD : UI_TEXT;
    text_draw(canvas, line, text, in_hand ? UI_BLACK : color, in_hand ? UI_ACCENT : UI_PANEL);
}

static void draw_weapons(const struct hud *hud, struct box box, struct canvas *canvas)
{
    const struct carry *carry = &hud->player->carry;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        char label[64];
        snprintf(label, sizeof label, "%d %s", weapon + 1, text_title(weapon_names[weapon]).text);
        if (carry->weapons >> weapon & 1)
            draw_stock(canvas, box, weapon, label, hud_ammo(hud, weapon), weapon == carry->weapon);
    }
    draw_stock(canvas, box, 2 * HUD_PANEL_ROWS - 1, "  Grenades", carry->ammo[AMMO_GRENADES],
               false);
}

static void draw_figure(struct canvas *canvas, struct box line, const char *label,
                        const char *value, ink color)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%*s", line.width, value);
    text_draw(canvas, line, text, color, UI_PANEL);
    text_draw(canvas, line, label, UI_QUIET, UI_PANEL);
}

static void draw_standing(const struct hud *hud, struct box box, struct canvas *canvas)
{
    const struct standing *standing = &hud->player->standing;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%d of %d", hud->player->carry.score,
             hud->world->tuning->deathmatch.score_limit);
    draw_figure(canvas, row_of(box, 0), "Score", text, UI_GOLD);
    draw_figure(canvas, row_of(box, 1), "Place",
                text_place(player_place(hud->world, hud->player)).text, UI_TEXT);
    snprintf(text, sizeof text, "%d", standing->kills);
    draw_figure(canvas, row_of(box, 2), "Kills", text, UI_TEXT);
    snprintf(text, sizeof text, "%d", standing->deaths);
    draw_figure(canvas, row_of(box, 3), "Deaths", text, UI_TEXT);
}

static void draw_tally(const struct hud *hud, struct box box, struct canvas *canvas)
{
    const struct world *world = hud->world;
    if (world->mode == MODE_DEATHMATCH) {
        draw_standing(hud, box, canvas);
        return;
    }
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%d", hud->player->carry.score);
    draw_figure(canvas, row_of(box, 0), "Score", text, hud->gained ? UI_BRIGHT : UI_GOLD);
    snprintf(text, sizeof text, "%d of %d", world->tally.kills, world->tally.kill_total);
    draw_figure(canvas, row_of(box, 1), "Kills", text, UI_TEXT);
    snprintf(text, sizeof text, "%d of %d", world->tally.secrets, world->tally.secret_total);
    draw_figure(canvas, row_of(box, 2), "Secrets", text, UI_TEXT);
    if (!world_is_descent(world))
        draw_figure(canvas, row_of(box, 3), "Par",
                    text_duration(world->level->par_seconds * TICKS_PER_SECOND).text, UI_TEXT);
}

void hud_panel_draw(const struct hud *hud, int top, struct canvas *canvas)
{
    static const struct {
        void (*draw)(const struct hud *hud, struct box box, struct canvas *canvas);
        int columns;
    } parts[] = {{draw_health, NUMBER_COLUMNS},
                 {draw_armour, NUMBER_COLUMNS},
                 {draw_ammo, NUMBER_COLUMNS},
                 {draw_weapons, LEFT_COLUMNS + GAP_COLUMNS + RIGHT_COLUMNS},
                 {draw_tally, 16}};
    int spare = canvas->columns;
    for (int index = 0; index < COUNT(parts); index++)
        spare -= parts[index].columns;
    int margin = spare / (2 * COUNT(parts));
    for (int index = 0, left = 0; index < COUNT(parts); index++) {
        for (int row = 0; row < HUD_PANEL_ROWS && index > 0; row++)
            canvas_letter(canvas, left, top + row, U'│', UI_RULE, UI_PANEL);
        parts[index].draw(
            hud, (struct box){left + margin, top, parts[index].columns, HUD_PANEL_ROWS}, canvas);
        left += parts[index].columns + 2 * margin;
    }
}
