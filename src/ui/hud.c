#include "ui/hud.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/util.h"
#include "ui/hud_line.h"
#include "ui/hud_panel.h"
#include "ui/theme.h"

/* Below these widths the HUD drops the weapon slots, then the gauge and whole words. */
enum { SLOTS_COLUMNS = 80, WORDS_COLUMNS = 66 };

/* From this height a window can spare the rows for the panel. */
enum { PANEL_WINDOW_ROWS = 44 };

struct hud_cursor {
    struct canvas *canvas;
    int column, row;
};

__attribute__((format(printf, 4, 5))) static void write_text(struct hud_cursor *cursor, ink fore,
                                                             ink back, const char *format, ...)
{
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cursor->column = canvas_text(cursor->canvas, cursor->column, cursor->row, text, fore, back);
}

ink hud_health_color(const struct hud *hud)
{
    int health = hud->player->carry.health, full = hud->world->tuning->player.health;
    return 4 * health <= full ? UI_BAD : 2 * health <= full ? UI_GOLD : UI_GOOD;
}

int hud_draw_health(const struct hud *hud, int column, int row, struct canvas *canvas)
{
    struct hud_cursor cursor = {canvas, column, row};
    bool alarm = hud->wounded || hud_health_color(hud) == UI_BAD;
    write_text(&cursor, UI_BRIGHT, alarm ? INK(RAMP_RED, 18) : UI_PANEL, " HP %-3d ",
               hud->player->carry.health);
    return cursor.column;
}

static void write_health(struct hud_cursor *cursor, const struct hud *hud)
{
    cursor->column = hud_draw_health(hud, cursor->column, cursor->row, cursor->canvas);
    if (cursor->canvas->columns < WORDS_COLUMNS)
        return;
    struct box line = {cursor->column, cursor->row, int_clamp(cursor->canvas->columns / 8, 8, 25),
                       1};
    text_draw_gauge(cursor->canvas, line, hud->player->carry.health,
                    hud->world->tuning->player.health, hud_health_color(hud));
    cursor->column += line.width;
}

static void write_armour(struct hud_cursor *cursor, const struct hud *hud)
{
    if (hud->player->carry.armour > 0)
        write_text(cursor, UI_ARMOUR, UI_PANEL, " AR %-3d", hud->player->carry.armour);
}

int hud_ammo(const struct hud *hud, int weapon)
{
    int ammo = hud->world->tuning->weapons[weapon].ammo;
    return ammo == AMMO_NONE ? -1 : hud->player->carry.ammo[ammo];
}

static void write_weapon(struct hud_cursor *cursor, const struct hud *hud)
{
    int weapon = hud->player->carry.weapon, ammo = hud_ammo(hud, weapon);
    int start = cursor->column, letters = cursor->canvas->columns < WORDS_COLUMNS ? 7 : 13;
    write_text(cursor, UI_BRIGHT, UI_PANEL, "%.*s ", letters,
               text_title(weapon_names[weapon]).text);
    if (ammo >= 0)
        write_text(cursor, ammo > 0 ? UI_GOLD : UI_BAD, UI_PANEL, "%d", ammo);
    cursor->column = start + letters + 4;
}

static void write_slots(struct hud_cursor *cursor, const struct hud *hud)
{
    const struct carry *carry = &hud->player->carry;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        if (weapon_traits[weapon].since > hud->world->rules)
            continue;
        bool in_hand = weapon == carry->weapon;
        ink color = hud_ammo(hud, weapon) == 0 ? UI_BAD : UI_TEXT;
        if (carry->weapons & (1 << weapon))
            write_text(cursor, in_hand ? UI_BLACK : color, in_hand ? UI_ACCENT : UI_PANEL, "%d",
                       weapon + 1);
        else
            write_text(cursor, UI_RULE, UI_PANEL, "·");
        cursor->column++;
    }
}

static void write_divider(struct hud_cursor *cursor)
{
    write_text(cursor, UI_RULE, UI_PANEL, cursor->canvas->columns < WORDS_COLUMNS ? " " : " │ ");
}

static void draw_status(const struct hud *hud, struct hud_cursor cursor)
{
    const struct carry *carry = &hud->player->carry;
    bool words = cursor.canvas->columns >= WORDS_COLUMNS;
    write_health(&cursor, hud);
    write_armour(&cursor, hud);
    write_divider(&cursor);
    if (cursor.canvas->columns >= SLOTS_COLUMNS)
        write_slots(&cursor, hud);
    write_weapon(&cursor, hud);
    write_divider(&cursor);
    int score_column = cursor.canvas->columns - (words ? 13 : 7);
    bool roomy = words && cursor.column + (int)sizeof "Grenades 99" <= score_column;
    write_text(&cursor, UI_QUIET, UI_PANEL, roomy ? "Grenades " : "G ");
    write_text(&cursor, carry->ammo[AMMO_GRENADES] ? UI_GOLD : UI_QUIET, UI_PANEL, "%-2d",
               carry->ammo[AMMO_GRENADES]);
    cursor.column = int_max(cursor.column, score_column);
    if (words)
        write_text(&cursor, UI_QUIET, UI_PANEL, "Score ");
    write_text(&cursor, hud->gained ? UI_BRIGHT : UI_GOLD, UI_PANEL, "%6d", carry->score);
}

static bool has_panel(const struct canvas *canvas, bool blocks)
{
    return blocks && canvas->columns >= HUD_PANEL_COLUMNS && canvas->rows >= PANEL_WINDOW_ROWS;
}

struct box hud_view_cells(const struct canvas *canvas, bool blocks)
{
    int status_rows = has_panel(canvas, blocks) ? HUD_PANEL_ROWS : 1;
    return (struct box){0, 0, canvas->columns, canvas->rows - status_rows - 1};
}

void hud_draw(const struct hud *hud, struct canvas *canvas)
{
    int top = hud_view_cells(canvas, hud->blocks).height;
    canvas_fill_cells(canvas, (struct box){0, top, canvas->columns, canvas->rows - top}, UI_PANEL);
    if (has_panel(canvas, hud->blocks))
        hud_panel_draw(hud, top, canvas);
    else
        draw_status(hud, (struct hud_cursor){canvas, 0, top});
    hud_line_draw(hud, canvas);
}
