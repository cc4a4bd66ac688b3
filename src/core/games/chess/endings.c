/* Endings that are drawn or hard to win, and the mating of a bare king. */
#include "games/chess/endings.h"

#include <stdlib.h>

enum {
    WON = 500,
    FULL_PHASE = 24,
    FULL_CHANCES = QD_WHOLE_BLEND / FULL_PHASE
};

/* A side's pieces, from 1 for a knight to 4 for a queen. Both sides' together are the phase. */
static int
force_of(const QdChessBoard *board, QdSide side)
{
    const QdSquares ours = board->sides[side];
    return qd_size_of(ours & (board->kinds[QD_KNIGHT] | board->kinds[QD_BISHOP])) +
           2 * qd_size_of(ours & board->kinds[QD_ROOK]) +
           4 * qd_size_of(ours & board->kinds[QD_QUEEN]);
}

/* Pawns on a rook's file never get past a king in their corner, even with the wrong bishop. */
static bool
is_cornered(const QdChessBoard *board, QdSide side)
{
    const QdSquares pawns = qd_chess_pieces(board, side, QD_PAWN);
    const int file = pawns & QD_FILE_A ? 0 : 7;
    const int corner = qd_square_at(side, file, 7);
    const QdSquares idle = (pawns & qd_file_through(file)) | board->kinds[QD_KING] |
                           (board->kinds[QD_BISHOP] & ~qd_colour_of(corner));
    return !(board->sides[side] & ~idle) &&
           qd_distance(qd_chess_king(board, qd_opponent(side)), corner) <= 1;
}

/* How much of an advantage in the ending `side` could expect to use, of FULL_CHANCES. */
static int
winning_chances(const QdChessBoard *board, QdSide side, const int forces[2])
{
    const QdSquares bishops = board->kinds[QD_BISHOP];
    const int n_pawns = qd_size_of(qd_chess_pieces(board, side, QD_PAWN));
    const int force = forces[side];
    const int surplus = force - forces[qd_opponent(side)];
    if (n_pawns == 0) {
        /* One minor piece cannot force mate, nor can two knights; one piece more seldom wins. */
        if (force <= 1 || (force == 2 && qd_has_several(qd_chess_pieces(board, side, QD_KNIGHT))) ||
            !qd_chess_could_mate(board, side))
            return 0;
        return surplus <= 1 ? FULL_CHANCES / 4 : FULL_CHANCES;
    }
    if (force <= 1 && is_cornered(board, side))
        return 0;
    if (force == 1 && surplus == 0 && (bishops & QD_LIGHT_SQUARES) && (bishops & ~QD_LIGHT_SQUARES))
        return FULL_CHANCES / 4 + n_pawns; /* bishops that can never meet */
    if (force > 0 && surplus <= 1)         /* the last pawns may be traded */
        return QD_MIN(FULL_CHANCES / 2 + 2 * n_pawns, FULL_CHANCES);
    return FULL_CHANCES;
}

/* A bare king is driven to the edge, and by bishop and knight to a corner that the bishop sees. */
static int
weigh_hunt(const QdChessBoard *board, QdSide side, int force)
{
    const int hunter = qd_chess_king(board, side);
    const int quarry = qd_chess_king(board, qd_opponent(side));
    const int file = qd_file_of(quarry);
    const int row = quarry >> 3;
    const QdSquares bishops = board->kinds[QD_BISHOP];
    int cornering = 6 - qd_inwardness(file) - qd_inwardness(row);
    if (force == 2 && bishops != 0 && board->kinds[QD_KNIGHT] != 0)
        cornering = 3 * abs(bishops & QD_LIGHT_SQUARES ? 7 - file - row : file - row);
    const int gap = abs(qd_file_of(hunter) - file) + abs((hunter >> 3) - row);
    int worth = WON + 350 * force + 20 * cornering - 16 * gap;
    for (QdSquares pawns = board->kinds[QD_PAWN]; pawns != 0;)
        worth += 100 + 20 * qd_rank_of(side, qd_take_first(&pawns));
    return worth;
}

/* A lone pawn that is safe, and not on a rook's file, wins once its king stands on a key square:
 * two ranks ahead of it, or just ahead when it has crossed the middle. Otherwise this gives 0. */
static int
weigh_escort(const QdChessBoard *board, QdSide side)
{
    const QdSquares pawn = board->kinds[QD_PAWN];
    if (pawn == 0 || qd_has_several(pawn) || (pawn & (QD_FILE_A | QD_FILE_H)))
        return 0;
    const int square = qd_first_of(pawn);
    const int rank = qd_rank_of(side, square);
    const int king = qd_chess_king(board, side);
    const QdSquares near = qd_ahead_of(side, pawn | qd_beside(pawn));
    const QdSquares keys =
        qd_ahead_of(side, near) | (rank >= 4 ? near : 0) | (rank == 6 ? qd_beside(pawn) : 0);
    const bool is_safe = qd_distance(king, square) == 1 ||
                         qd_distance(qd_chess_king(board, qd_opponent(side)), square) > 1;
    return is_safe && (keys & qd_only(king)) ? WON + 60 * rank : 0;
}

/* What `side` is worth if it wins against a bare king by rule, and otherwise 0. */
static int
judge_by_rule(const QdChessBoard *board, QdSide side, const int forces[2])
{
    if (qd_has_several(board->sides[qd_opponent(side)]) || forces[side] == 1 ||
        winning_chances(board, side, forces) == 0)
        return 0;
    return forces[side] == 0 ? weigh_escort(board, side) : weigh_hunt(board, side, forces[side]);
}

QdChessBlend
qd_chess_blend(const QdChessBoard *board, QdSide leader)
{
    const int forces[2] = {force_of(board, QD_FIRST), force_of(board, QD_SECOND)};
    const int verdict =
        judge_by_rule(board, QD_FIRST, forces) - judge_by_rule(board, QD_SECOND, forces);
    const int chances = winning_chances(board, leader, forces);
    if (verdict != 0 || chances == 0)
        return (QdChessBlend){.verdict = verdict};
    const int phase = QD_MIN(forces[QD_FIRST] + forces[QD_SECOND], FULL_PHASE);
    return (QdChessBlend){phase * FULL_CHANCES, (FULL_PHASE - phase) * chances, 0};
}
