/* Chess by the FIDE Laws: the state of a game, and the functions that make up its QdGame. */
#pragma once

#include "games/chess/board.h"
#include "games/game.h"

extern const QdGame qd_chess;
extern const QdRule qd_chess_rules[];
extern const QdEditing qd_chess_editing;

typedef enum {
    QD_CLAIM_NONE,
    QD_CLAIM_REPETITION,
    QD_CLAIM_FIFTY_MOVES,
} QdChessClaim;

enum {
    QD_FIFTY_MOVES = 100, /* in plies */
    QD_SEVENTY_FIVE_MOVES = 150
};

typedef struct {
    QdChessBoard board;
    QdSquares skipped; /* by a pawn just now, whether or not it can be taken */
    int move_number;
    QdChessClaim claimed;

    /* The keys of the positions since the last capture or pawn move, without this one. */
    int n_earlier;
    uint64_t earlier[QD_SEVENTY_FIVE_MOVES];
} QdChessState;

/* The only word: a claim of a draw. */
#define QD_CHESS_CLAIM ((QdMove){.kind = QD_MOVE_WORD})

/* As in FEN for White, and in SAN. */
#define QD_CHESS_LETTERS "PNBRQK"

static inline QdMove
qd_chess_play_of(QdSearchMove move)
{
    QdMove play = qd_one_step(qd_search_from(move), qd_search_to(move));
    play.detail = (uint8_t)qd_chess_promotion(move);
    return play;
}

static inline QdSearchMove
qd_chess_move_of(const QdMove *play)
{
    return qd_search_move(play->steps[0].from, play->steps[0].to, play->detail);
}

typedef struct {
    char text[3];
} QdChessSquareName;

static inline QdChessSquareName
qd_chess_name(int square)
{
    return (QdChessSquareName){
        {(char)('a' + qd_file_of(square)), (char)('1' + qd_rank_of(QD_FIRST, square))}};
}

/* The kind for a letter in either case, or QD_NO_PIECE. */
static inline QdChessKind
qd_chess_kind_for(char letter)
{
    QdChessKind kind = QD_PAWN;
    while (kind < QD_NO_PIECE && qd_lower(QD_CHESS_LETTERS[kind]) != qd_lower(letter))
        kind++;
    return kind;
}

/* rules.c */
QdTurn qd_chess_turn(const void *state);
QdOutcome qd_chess_outcome(const void *state);
QdOutcome qd_chess_forfeit(const void *state, QdSide loser, QdEnding how);
void qd_chess_list_plays(const void *state, QdMoveList *list);
int qd_chess_list_words(const void *state, QdMove words[QD_MAX_WORDS]);
void qd_chess_apply(void *state, const QdMove *move);
int qd_chess_move_number(const void *state);
QdChessClaim qd_chess_claim(const QdChessState *game); /* that the side to move could make */

typedef enum {
    QD_NO_CHECK,
    QD_CHECK,
    QD_CHECKMATE,
} QdChessCheck;

QdChessCheck qd_chess_check_after(const QdChessBoard *board, QdSearchMove move);

/* fen.c */
void qd_chess_start(const QdSettings *settings, void *state);
bool qd_chess_read_fen(QdSpan text, const QdSettings *settings, void *state, QdError *error);
bool qd_chess_read_recorded_fen(QdSpan text, const QdSettings *settings, void *state,
                                QdPhrase *remark, QdError *error);
QdPhrase qd_chess_write_fen(const void *state);

/* san.c */
bool qd_chess_read_move(const void *state, QdSpan text, QdMove *move, QdError *error);
bool qd_chess_read_recorded_move(const void *state, QdSpan text, QdMove *move, QdError *error);
QdPhrase qd_chess_write_san(const void *state, const QdMove *move);
QdPhrase qd_chess_write_uci(const void *state, const QdMove *move);

/* refuse.c. The moves in question are known to be illegal, and all three return false. */
bool qd_chess_refuse_move(const QdChessBoard *board, int from, int to, QdError *error);
bool qd_chess_refuse_castling(const QdChessBoard *board, QdWing wing, QdError *error);
bool qd_chess_refuse_kind(const QdChessBoard *board, QdChessKind kind, QdSquares origins, int to,
                          QdError *error);
void qd_chess_refuse_step(const void *state, const QdMove *draft, QdStep step, QdError *error);

/* scene.c */
void qd_chess_fill_scene(const void *state, const QdMove *draft, QdScene *scene);
QdPhrase qd_chess_describe_move(const void *state, const QdMove *move, QdSide counting);

/* player.c */
bool qd_chess_think(const void *view, const QdThinking *thinking, QdAdvice *advice, QdError *error);
bool qd_chess_analyse(const void *view, const QdInquiry *inquiry, QdPositionAnalysis *analysis,
                      QdError *error);

/* analyst.c */
extern const QdAnalyst qd_chess_analyst;
