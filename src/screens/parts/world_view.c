#include "screens/parts/world_view.h"

#include <stdio.h>

#include "ui/hud.h"

static bool has_blocks(struct drawing drawing)
{
    return drawing.facts->look.glyphs <= GLYPHS_BLOCKS;
}

struct box world_view_cells(const struct services *services, struct drawing drawing)
{
    return playfield_view_cells(&services->playfield, drawing.canvas, has_blocks(drawing));
}

static void spell_link_figures(const struct frame_facts *facts, char out[TEXT_SIZE])
{
    char trip[32] = "no answers";
    if (facts->round_trip >= 0)
        snprintf(trip, sizeof trip, "round trip %d ms", (int)(facts->round_trip / MILLISECOND));
    snprintf(out, TEXT_SIZE, " %d fps  %d kB/s  %s  detail %d/%d ", facts->fps,
             (facts->bytes_per_second + 500) / 1000, trip, facts->detail, DETAIL_HIGH);
}

struct view world_view_settings(const struct services *services, struct drawing drawing)
{
    const struct settings *settings = &services->profile.settings;
    return (struct view){.field_of_view_degrees = settings->field_of_view_degrees,
                         .detail = drawing.facts->detail,
                         .colors = drawing.facts->look.colors,
                         .reduced_flashing = settings->reduced_flashing};
}

void world_view_draw(const struct services *services, const char *idle_text, struct drawing drawing)
{
    const struct settings *settings = &services->profile.settings;
    char link_figures[TEXT_SIZE];
    spell_link_figures(drawing.facts, link_figures);
    playfield_draw(&services->playfield,
                   (struct playfield_scene){
                       .view = world_view_settings(services, drawing),
                       .bindings = &settings->bindings,
                       .blocks = has_blocks(drawing),
                       .idle_text = idle_text,
                       .link_figures = link_figures,
                       .behind_menu = drawing.behind_dialog,
                   },
                   drawing.canvas);
    if (services->show_link_figures && !drawing.behind_dialog &&
        !playfield_is_match(&services->playfield))
        canvas_text(drawing.canvas, 0, world_view_cells(services, drawing).height - 2, link_figures,
                    UI_INFO, UI_BLACK);
}

void world_view_follow(struct services *services, bool audible)
{
    struct playfield *playfield = &services->playfield;
    playfield_follow(playfield, services_bindings(services), services->window.key_releases);
    if (audible)
        sound_follow(services->sound, playfield->world, playfield_seat(playfield));
}

void world_view_toggle(struct services *services, enum action action)
{
    struct playfield *playfield = &services->playfield;
    if (action == ACTION_MAP)
        playfield->map = (playfield->map + 1) % MINIMAP_SIZE_COUNT;
    else if (action == ACTION_STATS && playfield_is_match(playfield))
        playfield->lineup->shows_scores = !playfield->lineup->shows_scores;
    else if (action == ACTION_STATS)
        services->show_link_figures = !services->show_link_figures;
    else if (action == ACTION_MUTE)
        messages_say(&playfield->messages, UI_TEXT, "Sound %s",
                     sound_toggle_mute(services->sound) ? "muted" : "restored");
}

bool world_view_has_ended(const struct playfield *playfield)
{
    enum { DEATH_TICKS = 75, EXIT_TICKS = 20 };
    return playfield->ended_ticks >=
           (playfield->world->outcome == OUTCOME_EXITED ? EXIT_TICKS : DEATH_TICKS);
}

bool world_view_linger(struct playfield *playfield)
{
    playfield->ended_ticks++;
    return !world_view_has_ended(playfield);
}
