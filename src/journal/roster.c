#include "journal/roster.h"

#include "journal/record.h"

int roster_count(const struct roster *roster, enum occupant_kind kind)
{
    int count = 0;
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        count += roster->seats[seat].kind == kind;
    return count;
}

bool roster_has_person(const struct roster *roster, uint64_t tag)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (roster->seats[seat].kind == OCCUPANT_PERSON && roster->seats[seat].tag == tag)
            return true;
    return false;
}

bool occupant_is_same(const struct occupant *a, const struct occupant *b)
{
    return a->kind == b->kind && a->tag == b->tag;
}

bool roster_equals(const struct roster *a, const struct roster *b)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (!occupant_is_same(&a->seats[seat], &b->seats[seat]) ||
            strcmp(a->seats[seat].name, b->seats[seat].name) != 0)
            return false;
    return true;
}

static void code_occupant(struct codec *codec, struct occupant *occupant)
{
    struct problem unfit;
    occupant->kind = codec_int(codec, occupant->kind, 1, OCCUPANT_BOT);
    if (occupant->kind == OCCUPANT_NONE)
        return;
    occupant->skill = codec_int(codec, occupant->skill, 1, SKILL_COUNT - 1);
    occupant->kills = codec_int(codec, occupant->kills, 4, CAREER_COUNT_LIMIT);
    occupant->wins = codec_int(codec, occupant->wins, 4, CAREER_COUNT_LIMIT);
    occupant->tag = codec_number(codec, occupant->tag, 8, UINT64_MAX);
    codec_string(codec, occupant->name, sizeof occupant->name);
    if (!codec->out && !name_check_stored(occupant->name, &unfit))
        memcpy(occupant->name, "?", sizeof "?");
}

void roster_code(struct codec *codec, struct roster *roster)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        code_occupant(codec, &roster->seats[seat]);
}
