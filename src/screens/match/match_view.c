#include "screens/match/match_view.h"

#include <stdio.h>

#include "screens/match/interlude.h"
#include "screens/match/sitting.h"
#include "screens/parts/world_view.h"
#include "ui/backdrop.h"

static void draw_waiting(const struct match *match, struct drawing drawing)
{
    backdrop_draw_flames(drawing.canvas, NULL);
    if (drawing.behind_dialog)
        return;
    struct page page = page_start(drawing.canvas->columns);
    page_set_title(&page, 40, "Joining");
    page_add_paragraph(&page, UI_GOLD,
                       match_phase(match) == MATCH_REJOINING ? match_reason(match)
                                                             : "One moment...");
    page_set_note(&page, 1, "Esc stops");
    page_draw(&page, (struct page_cursor){0}, drawing.canvas);
    page_free(&page);
}

static void spell_player_keys(const struct match *match, const struct profile *profile,
                              char out[TEXT_SIZE])
{
    const char *word = match_word(match);
    snprintf(out, TEXT_SIZE, "%s%s%s{stats} scores   %s{help} help   {pause} menu%s",
             *word ? "Word: " : "", word, *word ? "   " : "",
             match_has_chat(match) ? "{chat} chat   " : "",
             *word || *profile_name(profile) ? "" : ": set your name");
}

static void spell_keys(const struct screen *screen, const struct services *services,
                       char out[TEXT_SIZE])
{
    const struct sitting *sitting = screen->state;
    char keys[TEXT_SIZE] = "Esc leaves";
    if (!sitting->watching)
        spell_player_keys(screen->match, &services->profile, keys);
    else if (playfield_is_match(&services->playfield))
        snprintf(keys, sizeof keys, "Left Right player   {stats} scores   Esc leaves");
    messages_name_keys(services_bindings(services), keys, out);
}

void match_view_draw(const struct screen *screen, const struct services *services,
                     struct drawing drawing)
{
    const struct sitting *sitting = screen->state;
    char keys[TEXT_SIZE] = "";
    if (!services->playfield.world) {
        draw_waiting(screen->match, drawing);
        return;
    }
    if (!drawing.behind_dialog)
        spell_keys(screen, services, keys);
    if (world_view_has_ended(&services->playfield))
        interlude_draw(services,
                       (struct interlude){sitting->ending, match_seconds_left(screen->match), keys},
                       drawing);
    else
        world_view_draw(services, keys, drawing);
}
