/* From options to a match and its players. */
#include "cli/games/options.h"

#include "cli/output.h"
#include "games/script.h"
#include "games/telling.h"

enum {
    MOST_SETTINGS = 8,
    USUAL_START_TIME =
        10000 /* milliseconds; less than the window allows, as a script cannot cancel */
};

static struct {
    char *position;
    char *after;
    struct {
        const char *name;
        char *value;
    } settings[MOST_SETTINGS];
} given;

static void
add_setting(GOptionContext *context, const QdSetting *setting)
{
    int slot = 0;
    while (given.settings[slot].name != NULL) {
        if (g_str_equal(given.settings[slot].name, setting->name) || ++slot == MOST_SETTINGS)
            return;
    }
    given.settings[slot].name = setting->name;
    const bool is_variant = g_str_equal(setting->name, "variant");
    const GOptionEntry entries[] = {
        {setting->name, 0, 0, G_OPTION_ARG_FILENAME, &given.settings[slot].value,
         is_variant ? N_("The game’s variant, such as barrage, or the fox’s first square")
                    : setting->title,
         setting->choices != NULL ? N_("NAME") : "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

void
qd_add_game_options(GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"position", 0, 0, G_OPTION_ARG_FILENAME, &given.position, N_("Start from this position"),
         N_("TEXT")},
        {"after", 0, 0, G_OPTION_ARG_FILENAME, &given.after, N_("Play these moves first"),
         N_("MOVES")},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    for (int i = 0; qd_game_at(i) != NULL; i++) {
        for (int k = 0; k < QD_MAX_SETTINGS && qd_game_at(i)->settings[k].name != NULL; k++)
            add_setting(context, &qd_game_at(i)->settings[k]);
    }
}

static void *
report(const char *option, const QdError *cause)
{
    QdError error;
    qd_fail(&error, QD_ERROR_INVALID, "%s%s%s", option, option[0] != '\0' ? ": " : "",
            cause->message);
    qd_report_error(&error);
    return NULL;
}

const QdGame *
qd_parse_game(const char *name)
{
    QdError error;
    const QdGame *game = qd_game_find(qd_span(name), &error);
    return game != NULL ? game : report("", &error);
}

static bool
read_settings(const QdGame *game, QdSettings *settings, QdError *error)
{
    for (int i = 0; i < MOST_SETTINGS; i++) {
        if (given.settings[i].value != NULL &&
            !qd_settings_set(game, settings, qd_span(given.settings[i].name),
                             qd_span(given.settings[i].value), error))
            return false;
    }
    return true;
}

bool
qd_game_options_suit(const QdMatch *match)
{
    QdSettings settings = match->settings;
    if (given.position == NULL && given.after == NULL &&
        read_settings(match->game, &settings, NULL) &&
        memcmp(settings.values, match->settings.values, sizeof settings.values) == 0)
        return true;
    qd_complain(_("a saved game has its own position and settings, and these options differ"));
    return false;
}

typedef QdMatch *StartFunc(const QdGame *game, const QdSettings *settings, const char *position,
                           QdError *error);

static QdMatch *
start(const QdGame *game, QdSettings settings, uint64_t seed, StartFunc *make)
{
    QdError error;
    if (!read_settings(game, &settings, &error))
        return report("", &error);
    g_autoptr(QdMatch) match = make(game, &settings, given.position, &error);
    if (match == NULL)
        return report("--position", &error);
    match->seed = seed;
    if (given.after != NULL && !qd_match_play_list(match, qd_span(given.after), &error))
        return report("--after", &error);
    return g_steal_pointer(&match);
}

QdMatch *
qd_start_game(const QdGame *game, bool for_people, uint64_t seed)
{
    return start(game, for_people ? qd_settings_usual(game) : (QdSettings){{0}}, seed,
                 qd_match_from_position);
}

/* A position may bring its own roll, and it does no harm to give the same again. */
static bool
check_rolled(const QdMatch *match, const char *dice, QdError *error)
{
    QdScene scene;
    qd_match_look(match, match->played, QD_NOBODY, NULL, &scene);
    if (scene.n_dice == 0)
        return qd_fail(error, QD_ERROR_INVALID, _("no roll is due here"));
    const QdPhrase rolled = qd_phrase("%d%d", scene.dice[0], scene.dice[1]);
    return g_str_equal(dice, rolled.text) ||
           g_str_equal(dice, qd_phrase("%d%d", scene.dice[1], scene.dice[0]).text) ||
           qd_fail(error, QD_ERROR_INVALID, _("no roll is due here: the position has its own, %s"),
                   rolled.text);
}

QdMatch *
qd_start_question(const char *game_name, const char *dice, bool needs_dice)
{
    /* Without --seed, two questions about the start are about the same armies. */
    const QdCommonOptions *common = qd_common_options();
    const QdGame *game = qd_parse_game(game_name);
    g_autoptr(QdMatch) match =
        game == NULL ? NULL
                     : start(game, (QdSettings){{0}}, common->has_seed ? common->seed : 0,
                             qd_match_for_question);
    QdError error;
    if (match == NULL)
        return NULL;
    if (!qd_match_set_up(match, &error))
        return report("", &error);
    match->seed = common->seed;
    if (qd_match_is_over(match))
        return g_steal_pointer(&match);

    const bool due = qd_match_turn(match).kind == QD_MOVE_ROLL;
    QdMove roll = {0};
    bool ok = true;
    if (dice != NULL && due)
        ok = game->read_move(qd_match_state(match), qd_span(dice), &roll, &error) &&
             qd_match_push(match, &roll, &error);
    else if (dice != NULL)
        ok = check_rolled(match, dice, &error);
    else if (due && needs_dice)
        ok = qd_fail(&error, QD_ERROR_INVALID, _("give the roll, such as 65"));
    return ok ? g_steal_pointer(&match) : report("--dice", &error);
}

static bool
parse_seat(const QdGame *game, const QdPlayerOptions *options, QdSide side, QdSeat *seat)
{
    static const char *const flags[] = {"--first-uci-option", "--second-uci-option"};
    QdError error;
    if (options->players[side] == NULL)
        return true;
    if (!qd_seat_parse(game, qd_span(options->players[side]), seat, &error))
        return report("", &error) != NULL;
    if (options->side_options[side] == NULL || seat->kind == QD_SEAT_ENGINE)
        return true;
    qd_complain(_("%s: that side is not played by an outside engine"), flags[side]);
    return false;
}

bool
qd_parse_players(const QdGame *game, const QdPlayerOptions *options, QdPlayers *players)
{
    int start_time = USUAL_START_TIME;
    if (options->start_time != NULL &&
        !qd_parse_whole("--uci-start-time", options->start_time, 1, QD_MAX_CLOCK, &start_time))
        return false;
    for (QdSide side = QD_FIRST; side <= QD_SECOND; side++) {
        players->computers[side].engine_settings =
            (QdEngineSettings){(const char *const *)options->engine_options,
                               (const char *const *)options->side_options[side], start_time};
        if (!parse_seat(game, options, side, &players->seats[side]))
            return false;
    }
    return options->time == NULL ||
           qd_parse_whole("--time", options->time, 1, QD_MAX_CLOCK, &players->milliseconds);
}

void
qd_players_clear(QdPlayers *players)
{
    qd_computer_clear(&players->computers[QD_FIRST]);
    qd_computer_clear(&players->computers[QD_SECOND]);
}

bool
qd_players_choose(QdPlayers *players, const QdMatch *match, const QdProgress *progress,
                  QdMove *move, QdError *error)
{
    if (qd_computer_choose(&players->computers[qd_match_turn(match).side], match,
                           players->milliseconds, progress, move, error))
        return true;
    if (error->code != QD_ERROR_LIMIT)
        return false;
    const QdError late = *error;
    return qd_fail(error, late.code, _("%s; if it is only slow to start, raise --uci-start-time"),
                   late.message);
}
