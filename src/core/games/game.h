/* The game interface: one struct describes a game, and everything else is written once on top.
 *
 * A state is plain bytes without pointers. It holds all that the rules need, earlier positions
 * included, so a move applied to a state gives a new state and undo is keeping the old one. */
#pragma once

#include "base/span.h"
#include "games/analysis.h"
#include "games/scene.h"

enum {
    QD_MAX_STATE_SIZE = 2048,
    QD_MAX_SETTINGS = 2,
    QD_MAX_WORDS = 2
};

/* Room for any game's state. */
typedef union {
    uint64_t alignment;
    unsigned char bytes[QD_MAX_STATE_SIZE];
} QdState;

typedef struct {
    const char *name;  /* on the command line and in saves */
    const char *title; /* marked with N_() */
} QdChoice;

/* Something that is settled before a game starts. Its value is the index of a choice or, without
 * choices, a number from 0 to `most`. 0 is the plainest, and is what scripts get. */
typedef struct {
    const char *name; /* "variant" is set by --variant */
    const char *title;
    const char *help;        /* may be NULL */
    const QdChoice *choices; /* ends in {0} */
    int most;
    int usual; /* what people get */
} QdSetting;

typedef struct {
    int values[QD_MAX_SETTINGS];
} QdSettings;

/* Who is to do what. The opening roll is nobody's. */
typedef struct {
    QdSide side;
    QdMoveKind kind;
} QdTurn;

/* The colour of a side's glyphs in a terminal, where their shapes do not show it. */
typedef enum {
    QD_INK_PLAIN,
    QD_INK_RED,
    QD_INK_BLUE,
    QD_INK_YELLOW,
} QdInk;

/* All are marked with N_(), and are whole so that they can be translated. */
typedef struct {
    const char *name;    /* "Hounds" */
    const char *to_move; /* "Hounds to move" */
    const char *wins;    /* "The hounds win" */
} QdSideNames;

/* A position that shows a rule, in the game's own notation. All but the caption may be left out. */
typedef struct {
    const char *caption; /* marked with N_() */
    QdSettings settings;
    const char *position; /* instead of the usual start */
    const char *after;    /* the moves that are played from there */
    bool marks_last;      /* of those moves */
    const char *arrow;    /* a move that is shown, and not played */
    const char *dots;  /* the square of a piece whose moves are shown, or "new" for a new piece */
    const char *guess; /* the first side's, as it is typed */
} QdRuleDiagram;

typedef struct {
    const char *heading;
    const char *text;
    QdRuleDiagram diagram;
} QdRule;

/* What a front end says that only the game can put into words. All are marked with N_(), and are
 * NULL where the game gives no occasion for them. */
typedef struct {
    const char *choice;       /* heads the moves that share their steps: "Promote To" */
    const char *roll_help;    /* explains "roll" in the terminal */
    const char *opening_roll; /* asks for the real dice of the opening roll */
    const char *answer_first; /* refuses a move while a word must be answered */
    const char *show_secrets; /* on the button that lifts the curtain */
    const char *saved_secrets;
    const char *copied_without_secrets;
} QdGamePhrases;

typedef enum {
    QD_NOTATION_STANDARD,
    QD_NOTATION_FIGURINES,
    QD_NOTATION_COORDINATES,
    QD_NOTATION_WORDS,
} QdNotation;

typedef struct QdEditing QdEditing;
typedef struct QdRecordFormat QdRecordFormat;

typedef struct {
    const char *name; /* "fox" */
    const char *title;
    const char *summary; /* one short line */
    const char *example; /* of a typed move */
    const QdRule *rules; /* those in force, on one short page; ends in {0} */
    QdSideNames sides[2];
    QdInk inks[2];
    QdSetting settings[QD_MAX_SETTINGS]; /* those not used have no name */
    QdBoardPlan board;
    const QdPieceKind *pieces;
    const QdEditing *editing;     /* how a position is set up by hand */
    const QdRecordFormat *format; /* what other programs read; NULL where there is only ours */
    const QdRecordFormat *second_format; /* another that is in use, or NULL */
    size_t state_size;
    QdGamePhrases phrases;
    const QdChoice *words; /* a button's label for each word, ending in {0}; may be NULL */

    /* Traits. */

    bool can_draw;   /* by agreement */
    bool has_clock;  /* one is offered */
    bool has_passes; /* a side that cannot play passes, and need not be asked */
    bool has_dice;   /* which a seed repeats, or which people may roll themselves */
    bool
        confirms_plays; /* a play stands once it is confirmed; until then steps can be taken back */
    bool has_forecast;  /* hard proves who wins from the start, so that can be shown */
    bool marks_moved;   /* scenes mark the pieces that have moved, which can be shown */
    bool has_many_kinds; /* of piece, so they need a legend, and their losses a panel */

    /* The rules. Whatever writes a state writes every byte of it, so states compare as bytes. */

    void (*start)(const QdSettings *settings, void *state);
    QdTurn (*turn)(const void *state);
    QdOutcome (*outcome)(const void *state);

    /* Adds the plays, one for each result; a pass where the turn is lost. It overlooks
     * automatic draws, past which old records play on, and lists nothing after any other end. */
    void (*list_plays)(const void *state, QdMoveList *list);

    /* Makes a legal move, in place. */
    void (*apply)(void *state, const QdMove *move);

    /* Optional: the words that may be said now, whatever kind of move is due. */
    int (*list_words)(const void *state, QdMove words[QD_MAX_WORDS]);

    /* Optional: a move of a kind that is not listed, so a roll or a sensible set-up. */
    void (*generate)(const void *state, QdRandom *random, QdMove *move);

    /* Optional: blanks what `side` may not know, in place. For QD_NOBODY it blanks
     * the secrets of both sides. */
    void (*conceal)(void *state, QdSide side);

    /* Optional: what it costs `loser` to resign or to run out of time, if not one point. */
    QdOutcome (*forfeit)(const void *state, QdSide loser, QdEnding how);

    /* Optional: turns a finished game into the start of the next, if the match goes on. */
    bool (*follow)(void *state, QdOutcome outcome);

    /* Text. The readers accept only what is legal, and otherwise say why not. */

    bool (*read_position)(QdSpan text, const QdSettings *settings, void *state, QdError *error);
    QdPhrase (*write_position)(const void *state);
    bool (*read_move)(const void *state, QdSpan text, QdMove *move, QdError *error);
    QdPhrase (*write_move)(const void *state, const QdMove *move);

    /* Optional: as the readers above, and also what records hold though no player may do it, such
     * as a null move. What had to be put right in a position is told in `remark`; a game whose
     * records have a FEN tag must have that reader. */
    bool (*read_recorded_position)(QdSpan text, const QdSettings *settings, void *state,
                                   QdPhrase *remark, QdError *error);
    bool (*read_recorded_move)(const void *state, QdSpan text, QdMove *move, QdError *error);

    /* Optional: a longer text for read_position(), where the usual one leaves out the turn or the
     * score that a game starts with. */
    QdPhrase (*write_start)(const void *state);

    /* Optional: a play in figurines or in coordinates. */
    QdPhrase (*write_play_in)(QdNotation notation, const void *state, const QdMove *move);

    /* Optional: a play as UCI engines write it, which read_move() also accepts. */
    QdPhrase (*write_uci)(const void *state, const QdMove *move);

    /* Optional: the number of the move that is due, if games do not all start from 1. */
    int (*move_number)(const void *state);

    /* A translated sentence that both sides may hear: "White knight takes pawn on F3, check." It
     * names places as the board labels them, which for points is as `counting` counts them. */
    QdPhrase (*describe_move)(const void *state, const QdMove *move, QdSide counting);

    /* Moving by hand. `draft` is the steps taken so far, or the set-up being arranged. */

    /* `state` may be concealed, and `draft` may be NULL. */
    void (*fill_scene)(const void *state, const QdMove *draft, QdScene *scene);

    /* Optional: brings the scene's score up to date once the game has been ended from outside. */
    void (*show_ending)(const void *state, QdOutcome outcome, QdScene *scene);

    /* Says why `step` cannot follow. If `to` equals `from`, says why that piece cannot move. */
    void (*refuse_step)(const void *state, const QdMove *draft, QdStep step, QdError *error);

    /* Optional: the steps that may follow, where they come in more orders than the plays list.
     * A draft that none may follow is then a legal move as it stands. */
    int (*list_steps)(const void *state, const QdMove *draft, QdStep steps[QD_MAX_PLACES]);

    /* Optional: exchanges what stands on two places of a set-up. */
    bool (*swap)(const void *state, QdMove *draft, QdStep places, QdError *error);

    /* The computer player, whenever a play or a word is possible. `view` is concealed. It fails
     * only when cancelled or out of memory; at the deadline it gives the best that it has. */
    bool (*think)(const void *view, const QdThinking *thinking, QdAdvice *advice, QdError *error);
    bool is_punctual; /* it notices the deadline at once, so it may use more of its time */

    const QdAnalyst *analyst;
} QdGame;

/* The list of games, which gives NULL past its end. */
const QdGame *qd_game_at(int index);
const QdGame *qd_game_find(QdSpan name, QdError *error);

static inline void
qd_state_copy(const QdGame *game, void *to, const void *from)
{
    memcpy(to, from, game->state_size);
}

static inline bool
qd_game_has_secrets(const QdGame *game)
{
    return game->conceal != NULL;
}

static inline bool
qd_game_takes_engines(const QdGame *game)
{
    return game->write_uci != NULL;
}

/* As qd_fail(), saying that the game is already over, and why. */
static inline bool
qd_fail_game_over(QdError *error, QdErrorCode code, QdOutcome outcome)
{
    return qd_fail(error, code, _("the game is already over (%s)"), _(outcome.reason));
}

/* `state` as `side` may see it. */
void qd_game_view(const QdGame *game, const void *state, QdSide side, QdState *view);

/* The text from which read_position() restores a start in full. */
QdPhrase qd_game_write_start(const QdGame *game, const void *state);

bool qd_game_read_recorded_move(const QdGame *game, const void *state, QdSpan text, QdMove *move,
                                QdError *error);

int qd_game_list_words(const QdGame *game, const void *state, QdMove words[QD_MAX_WORDS]);

QdSettings qd_settings_usual(const QdGame *game);
bool qd_settings_set(const QdGame *game, QdSettings *settings, QdSpan name, QdSpan value,
                     QdError *error);
QdPhrase qd_setting_write(const QdSetting *setting, int value);

/* The number of sequences of `depth` plays. As in published counts, automatic draws end none. */
bool qd_perft(const QdGame *game, const void *state, int depth, uint64_t *count,
              const QdProgress *progress, QdError *error);
