#include "input/layout.h"

#include "base/utf8.h"
#include "base/util.h"

enum { ROWS = 4, LAYOUT_UNKNOWN = 0, LAYOUT_LATIN = 1 };

/* The rows of a keyboard from the digits down. A space is a key that is of no interest. */
struct layout {
    const char *plain[ROWS], *shifted[ROWS];
};

static const struct layout us = {{"1234567890", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./"},
                                 {"!@#$%^&*()", "qwertyuiop{}", "asdfghjkl:\"", "zxcvbnm<>?"}};

/*
 * Of two that share a letter, the more common comes first. Marks and right-to-left letters are
 * escaped, so that an editor shows the rows in their order.
 */
static const struct layout layouts[] = {
    /* Hebrew has an apostrophe at W, which may well be the first key of a game. */
    [LAYOUT_UNKNOWN] = {{"", " '"}, {""}},
    [LAYOUT_LATIN] = {{""}, {""}},
    /* Russian */
    {{"", "йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю."},
     {"  №", "ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"}},
    /* Ukrainian */
    {{"", "йцукенгшщзхї", "фівапролджє", "ячсмитьбю."},
     {"  №", "ЙЦУКЕНГШЩЗХЇ", "ФІВАПРОЛДЖЄ", "ЯЧСМИТЬБЮ"}},
    /* Belarusian */
    {{"", "йцукенгшўзх'", "фывапролджэ", "ячсмітьбю."},
     {"  №", "ЙЦУКЕНГШЎЗХ", "ФЫВАПРОЛДЖЭ", "ЯЧСМІТЬБЮ"}},
    /* Kazakh */
    {{" әіңғ  үұқ", "йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю№"},
     {" ӘІҢҒ  ҮҰҚ", "ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"}},
    /* Serbian */
    {{"", "љњертзуиопшђ", "асдфгхјклчћ", "жџцвбнм  -"},
     {"", "ЉЊЕРТЗУИОПШЂ", "АСДФГХЈКЛЧЋ", "ЖЏЦВБНМ"}},
    /* Macedonian */
    {{"", "љњертѕуиопшѓ", "асдфгхјклчќ", "зџцвбнм"},
     {" „“", "ЉЊЕРТЅУИОПШЃ", "АСДФГХЈКЛЧЌ", "ЗЏЦВБНМ"}},
    /* Greek */
    {{"", ";ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"}, {"", ": ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"}},
    /* Hebrew */
    {{"", "/'\u05E7\u05E8\u05D0\u05D8\u05D5\u05DF\u05DD\u05E4][",
      "\u05E9\u05D3\u05D2\u05DB\u05E2\u05D9\u05D7\u05DC\u05DA\u05E3,",
      "\u05D6\u05E1\u05D1\u05D4\u05E0\u05DE\u05E6\u05EA\u05E5."},
     {""}},
    /* Arabic */
    {{"", "\u0636\u0635\u062B\u0642\u0641\u063A\u0639\u0647\u062E\u062D\u062C\u062F",
      "\u0634\u0633\u064A\u0628\u0644\u0627\u062A\u0646\u0645\u0643\u0637",
      "\u0626\u0621\u0624\u0631\uFEFB\u0649\u0629\u0648\u0632\u0638"},
     {"", "\u064E\u064B\u064F\u064C\uFEF9\u0625 ÷×\u061B", "\u0650\u064D  \uFEF7\u0623\u0640،",
      " \u0652  \uFEF5\u0622   \u061F"}},
    /* Persian */
    {{"۱۲۳۴۵۶۷۸۹۰", "\u0636\u0635\u062B\u0642\u0641\u063A\u0639\u0647\u062E\u062D\u062C\u0686",
      "\u0634\u0633\u06CC\u0628\u0644\u0627\u062A\u0646\u0645\u06A9\u06AF",
      "\u0638\u0637\u0632\u0631\u0630\u062F\u067E\u0648"},
     {" ٬٫\uFDFC٪×،", "\u0652\u064C\u064D\u064B\u064F\u0650\u064E\u0651",
      "\u0624\u0626\u064A\u0625\u0623\u0622\u0629»« \u061B",
      "\u0643\u0653\u0698\u0670 \u0654\u0621  \u061F"}},
    /* Thai */
    {{"ๅ/-ภถ\u0E38\u0E36คตจ", "ๆไำพะ\u0E31\u0E35รนยบล", "ฟหกดเ\u0E49\u0E48าสวง",
      "ผปแอ\u0E34\u0E37ทมใฝ"},
     {"+๑๒๓๔\u0E39฿๕๖๗", "๐\"ฎฑธ\u0E4D\u0E4Aณฯญฐ,", "ฤฆฏโฌ\u0E47\u0E4Bษศซ.",
      "()ฉฮ\u0E3A\u0E4C?ฒฬฦ"}},
    /* Georgian */
    {{"", "ქწერტყუიოპ", "ასდფგჰჯკლ", "ზხცვბნმ"}, {"", " ჭ ღთ", " შ    ჟ", "ძ ჩ"}},
    /* Armenian */
    {{"ֆձ֊ ։՞․՛ օ", "ճփբսմուկըթծց", "ջվգեանիտհպր", "ժդչյզլքխշռ"},
     {"ՖՁ— … և՚ Օ", "ՃՓԲՍՄՈՒԿԸԹԾՑ", "ՋՎԳԵԱՆԻՏՀՊՐ", "ԺԴՉՅԶԼՔԽՇՌ"}},
    /* Devanagari */
    {{"१२३४५६७८९०", "\u094C\u0948\u093E\u0940\u0942बहगदजड\u093C",
      "\u094B\u0947\u094D\u093F\u0941परकतचट", "\u0946\u0902मनवलस  य"},
     {"ऍ\u0945", "औऐआईऊभङघधझढञ", "ओएअइउफऱखथछठ", "ऎ\u0901णऩऴळशष।य़"}},
    /* Korean */
    {{"", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"},
     {"", "ㅃㅉㄸㄲㅆ   ㅒㅖ"}},
};

static uint32_t find_in_rows(const char *const rows[ROWS], const char *const labels[ROWS],
                             uint32_t code)
{
    for (int row = 0; row < ROWS && rows[row]; row++) {
        const char *label = labels[row];
        for (const char *next = rows[row]; *next; label++)
            if (utf8_next(&next) == code)
                return (uint32_t)*label;
    }
    return 0;
}

static uint32_t find_place(int layout, uint32_t code)
{
    uint32_t place = find_in_rows(layouts[layout].plain, us.plain, code);
    return place ? place : find_in_rows(layouts[layout].shifted, us.shifted, code);
}

/* A guess stands until a letter disproves it. Every keyboard has punctuation. */
static int next_guess(int layout, uint32_t code)
{
    if (code < 128)
        return code >= 'a' && code <= 'z' ? LAYOUT_LATIN : layout;
    if (find_place(layout, code))
        return layout;
    for (int other = 0; other < COUNT(layouts); other++)
        if (find_place(other, code))
            return other;
    return layout;
}

void layout_place(struct layout_guess *guess, struct input *input)
{
    if (input->key <= ' ' || input->key >= KEYCODE_UP)
        return;
    uint32_t code = input->text ? input->text : input->key;
    guess->layout = next_guess(guess->layout, code);
    uint32_t place = find_place(guess->layout, code);
    if (!place)
        place = find_place(guess->layout, input->key);
    /* The kitty protocol leaves out the place of a key that lies as on a US keyboard. */
    bool told = input->physical != input->key || (input->type != INPUT_TYPED && input->key < 128);
    if (place && !told)
        input->physical = place;
    input->non_latin = input->key >= 128 || place == input->physical;
}

static uint32_t relabel(const char *const labels[ROWS], uint32_t place)
{
    uint32_t label = find_in_rows(us.plain, labels, place);
    return label ? label : place;
}

uint32_t layout_azerty_label(uint32_t place)
{
    static const char *const labels[ROWS] = {"1234567890", "azertyuiop^$", "qsdfghjklm%",
                                             "wxcvbn,;:!"};
    return relabel(labels, place);
}

uint32_t layout_dvorak_label(uint32_t place)
{
    static const char *const labels[ROWS] = {"1234567890", "',.pyfgcrl/=", "aoeuidhtns-",
                                             ";qjkxbmwvz"};
    return relabel(labels, place);
}
