/* The list of games, and what follows directly from a game's interface. */
#include "games/game.h"

#include "base/buffer.h"

extern const QdGame qd_backgammon;
extern const QdGame qd_checkers;
extern const QdGame qd_chess;
extern const QdGame qd_four;
extern const QdGame qd_fox;
extern const QdGame qd_reversi;
extern const QdGame qd_stratego;

const QdGame *
qd_game_at(int index)
{
    static const QdGame *const games[] = {&qd_chess, &qd_checkers, &qd_backgammon, &qd_stratego,
                                          &qd_fox,   &qd_reversi,  &qd_four};
    return (size_t)index < QD_LENGTH(games) ? games[index] : NULL;
}

const QdGame *
qd_game_find(QdSpan name, QdError *error)
{
    QdPhrase names = {""};
    const QdGame *game = NULL;
    for (int i = 0; (game = qd_game_at(i)) != NULL; i++) {
        if (qd_span_is_any(name, game->name))
            return game;
        qd_phrase_add(&names, "%s%s", i > 0 ? ", " : "", game->name);
    }
    qd_fail(error, QD_ERROR_INVALID, _("“%s” is not one of the games: %s"), qd_excerpt(name).text,
            names.text);
    return NULL;
}

void
qd_game_view(const QdGame *game, const void *state, QdSide side, QdState *view)
{
    qd_state_copy(game, view, state);
    if (game->conceal != NULL)
        game->conceal(view, side);
}

QdPhrase
qd_game_write_start(const QdGame *game, const void *state)
{
    return game->write_start != NULL ? game->write_start(state) : game->write_position(state);
}

bool
qd_game_read_recorded_move(const QdGame *game, const void *state, QdSpan text, QdMove *move,
                           QdError *error)
{
    return game->read_recorded_move != NULL ? game->read_recorded_move(state, text, move, error)
                                            : game->read_move(state, text, move, error);
}

int
qd_game_list_words(const QdGame *game, const void *state, QdMove words[QD_MAX_WORDS])
{
    return game->list_words != NULL ? game->list_words(state, words) : 0;
}

QdSettings
qd_settings_usual(const QdGame *game)
{
    QdSettings settings = {{0}};
    for (int i = 0; i < QD_MAX_SETTINGS; i++)
        settings.values[i] = game->settings[i].usual;
    return settings;
}

static bool
read_setting(const QdSetting *setting, QdSpan text, int *value, QdError *error)
{
    if (setting->choices == NULL) {
        QdSpan rest = text;
        int number = 0;
        if (!qd_take_count(&rest, &number) || !qd_span_is_empty(rest) || number > setting->most)
            return qd_fail(error, QD_ERROR_INVALID,
                           _("%s: “%s” is not a whole number from %d to %d"), setting->name,
                           qd_excerpt(text).text, 0, setting->most);
        *value = number;
        return true;
    }

    QdPhrase names = {""};
    for (int i = 0; setting->choices[i].name != NULL; i++) {
        if (qd_span_is_any(text, setting->choices[i].name)) {
            *value = i;
            return true;
        }
        qd_phrase_add(&names, "%s%s", i > 0 ? ", " : "", setting->choices[i].name);
    }
    return qd_fail(error, QD_ERROR_INVALID, _("%s: “%s” is not one of: %s"), setting->name,
                   qd_excerpt(text).text, names.text);
}

bool
qd_settings_set(const QdGame *game, QdSettings *settings, QdSpan name, QdSpan value, QdError *error)
{
    for (int i = 0; i < QD_MAX_SETTINGS && game->settings[i].name != NULL; i++) {
        if (qd_span_is(name, game->settings[i].name))
            return read_setting(&game->settings[i], value, &settings->values[i], error);
    }
    return qd_fail(error, QD_ERROR_INVALID, _("%s has no %s “%s”"), game->name,
                   qd_excerpt(name).text, qd_excerpt(value).text);
}

QdPhrase
qd_setting_write(const QdSetting *setting, int value)
{
    return setting->choices != NULL ? qd_phrase("%s", setting->choices[value].name)
                                    : qd_phrase("%d", value);
}
