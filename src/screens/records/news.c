#include "screens/records/news.h"

#include <stdio.h>

#include "base/util.h"
#include "screens/parts/results.h"
#include "screens/records/figures.h"
#include "screens/records/racing.h"

void news_open(struct screen *screen, struct services *services, const struct route *route)
{
    struct level_news *news = screen->state;
    results_open(screen, services, route);
    *news = records_note(&services->profile, route->run);
}

static void add_medal(const struct level_news *news, const struct world *world, struct page *page)
{
    int par = world->level->par_seconds;
    enum medal held = medal_for(news->before.ticks, par, world->skill);
    enum medal won = medal_for(news->result.ticks, par, world->skill);
    enum medal next = (won > held ? won : held) + 1;
    char text[TEXT_SIZE] = "";
    int used = won > held
                   ? snprintf(text, sizeof text, "%s medal! ", text_title(medal_names[won]).text)
                   : 0;
    if (next < MEDAL_COUNT)
        snprintf(text + used, sizeof text - (size_t)used, "For %s, finish in %s.",
                 medal_names[next], text_duration(medal_ticks(next, par, world->skill)).text);
    page_add_paragraph(page, won > held ? figures_medal_color(won) : UI_QUIET, text);
}

static void add_best(struct page *page, const char *name, const char *now, const char *before)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "New best %s: %s, was %s", name, now, before);
    page_add_paragraph(page, UI_GOOD, text);
}

static void add_count(struct page *page, const char *name, int now, int before)
{
    if (now > before)
        add_best(page, name, text_phrase("%d", now).text, text_phrase("%d", before).text);
}

static void add_bests(struct level_result now, struct level_result before, struct page *page)
{
    if (now.ticks < before.ticks)
        add_best(page, "time", figures_time(now.ticks).text, figures_time(before.ticks).text);
    add_count(page, "score", now.score, before.score);
    add_count(page, "kills", now.kills, before.kills);
    add_count(page, "secrets", now.secrets, before.secrets);
}

void news_add(const struct screen *screen, const struct services *services, struct page *page)
{
    const struct level_news *news = screen->state;
    racing_add_result(services, page);
    if (!news->counts)
        return;
    if (news->before.ticks > 0)
        add_bests(news->result, news->before, page);
    add_medal(news, run_world(screen->run), page);
    struct problem words;
    problem_set(&words, "Not in your records: %s.", news->failure.text);
    if (news->failure.text[0])
        page_add_paragraph(page, UI_BAD, words.text);
    else if (news->damaged)
        page_add_paragraph(page, UI_BAD, "Your records are damaged: see Level select.");
}
