#include "ui/hud.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"
#include "base/util.h"
#include "ui/theme.h"

/* Below these widths the HUD drops the weapon slots, then the gauge and whole words. */
enum { SLOTS_COLUMNS = 80, WORDS_COLUMNS = 66 };

struct pen {
    struct canvas *canvas;
    int column, row;
};

__attribute__((format(printf, 4, 5))) static void write_text(struct pen *pen, ink fore, ink back,
                                                             const char *format, ...)
{
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pen->column = canvas_text(pen->canvas, pen->column, pen->row, text, fore, back);
}

static void write_health(struct pen *pen, const struct hud *hud)
{
    int health = int_max(hud->world->players[0].carry.health, 0);
    int full = hud->world->tuning->player.health;
    ink color = 4 * health <= full ? UI_BAD : 2 * health <= full ? UI_GOLD : UI_GOOD;
    bool alarm = hud->wounded || color == UI_BAD;
    write_text(pen, UI_BRIGHT, alarm ? INK(RAMP_RED, 18) : UI_PANEL, " HP %-3d ", health);
    if (pen->canvas->columns < WORDS_COLUMNS)
        return;
    struct box line = {pen->column, pen->row, int_clamp(pen->canvas->columns / 8, 8, 25), 1};
    text_draw_gauge(pen->canvas, line, health, full, color);
    pen->column += line.width;
}

static int ammo_for(const struct world *world, int weapon)
{
    int ammo = world->tuning->weapons[weapon].ammo;
    return ammo == AMMO_NONE ? -1 : world->players[0].carry.ammo[ammo];
}

static void write_weapon(struct pen *pen, const struct world *world)
{
    int weapon = world->players[0].carry.weapon, ammo = ammo_for(world, weapon);
    int start = pen->column, letters = pen->canvas->columns < WORDS_COLUMNS ? 7 : 13;
    write_text(pen, UI_BRIGHT, UI_PANEL, "%.*s ", letters, text_title(weapon_names[weapon]).text);
    if (ammo >= 0)
        write_text(pen, ammo > 0 ? UI_GOLD : UI_BAD, UI_PANEL, "%d", ammo);
    pen->column = start + letters + 4;
}

static void write_slots(struct pen *pen, const struct world *world)
{
    const struct carry *carry = &world->players[0].carry;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        bool in_hand = weapon == carry->weapon;
        ink color = ammo_for(world, weapon) == 0 ? UI_BAD : UI_TEXT;
        if (carry->weapons & (1 << weapon))
            write_text(pen, in_hand ? UI_BLACK : color, in_hand ? UI_ACCENT : UI_PANEL, "%d",
                       weapon + 1);
        else
            write_text(pen, UI_RULE, UI_PANEL, "·");
        pen->column++;
    }
}

static void write_divider(struct pen *pen)
{
    write_text(pen, UI_RULE, UI_PANEL, pen->canvas->columns < WORDS_COLUMNS ? " " : " │ ");
}

static void draw_status(const struct hud *hud, struct pen pen)
{
    const struct carry *carry = &hud->world->players[0].carry;
    bool words = pen.canvas->columns >= WORDS_COLUMNS;
    write_health(&pen, hud);
    write_divider(&pen);
    if (pen.canvas->columns >= SLOTS_COLUMNS)
        write_slots(&pen, hud->world);
    write_weapon(&pen, hud->world);
    write_divider(&pen);
    write_text(&pen, UI_QUIET, UI_PANEL, words ? "Grenades " : "G ");
    write_text(&pen, carry->ammo[AMMO_GRENADES] ? UI_GOLD : UI_QUIET, UI_PANEL, "%-2d",
               carry->ammo[AMMO_GRENADES]);
    pen.column = int_max(pen.column, pen.canvas->columns - (words ? 13 : 7));
    if (words)
        write_text(&pen, UI_QUIET, UI_PANEL, "Score ");
    write_text(&pen, hud->gained ? UI_BRIGHT : UI_GOLD, UI_PANEL, "%6d", carry->score);
}

/* Returns the column at which they begin. */
static int draw_keys_and_place(const struct hud *hud, struct pen pen)
{
    int left = pen.canvas->columns - 1;
    if (pen.canvas->columns >= WORDS_COLUMNS) {
        left -= utf8_width(hud->place);
        canvas_text(pen.canvas, left, pen.row, hud->place, UI_QUIET, UI_PANEL);
    }
    for (enum lock lock = LOCK_COUNT - 1; lock > LOCK_NONE; lock--) {
        if (!(hud->world->players[0].keys & (1 << lock)))
            continue;
        pen.column = left -= 4;
        write_text(&pen, UI_BLACK, theme_lock(lock), " %c ", text_title(lock_names[lock]).text[0]);
    }
    return left;
}

void hud_draw(const struct hud *hud, struct canvas *canvas)
{
    int top = canvas->rows - HUD_ROWS;
    canvas_fill_cells(canvas, (struct box){0, top, canvas->columns, HUD_ROWS}, UI_PANEL);
    draw_status(hud, (struct pen){canvas, 0, top});
    int right = draw_keys_and_place(hud, (struct pen){canvas, 0, top + 1});
    bool speaking = hud->message->ticks_left > 0;
    text_draw(canvas, (struct box){1, top + 1, right - 2, 1},
              speaking ? hud->message->text : hud->idle_text,
              speaking ? hud->message->color : UI_QUIET, UI_PANEL);
}
