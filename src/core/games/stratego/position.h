/* A Stratego position: the field, the pieces, and what each side has seen of them. */
#pragma once

#include "games/game.h"

#include <stdlib.h>

enum {
    QD_FIELD_SIZE = 10,
    QD_FIELD_SQUARES = 100,
    QD_ARMY_ROWS = 4,
    QD_ARMY_SQUARES = 40,
    QD_QUIET_LIMIT = 200 /* moves in a row without an attack, counting both sides' */
};

/* From the spy to the marshal, a rank's value is the number that it shows. */
typedef enum {
    QD_FLAG,
    QD_SPY,
    QD_SCOUT,
    QD_MINER,
    QD_SERGEANT,
    QD_LIEUTENANT,
    QD_CAPTAIN,
    QD_MAJOR,
    QD_COLONEL,
    QD_GENERAL,
    QD_MARSHAL,
    QD_BOMB,
    QD_N_RANKS,
    QD_UNKNOWN_RANK = QD_N_RANKS
} QdRank;

/* How each is written, in that order. */
#define QD_RANK_LETTERS "F123456789MB?"

/* A rank and these bits, or 0 for an empty square. */
typedef uint8_t QdTile;

enum {
    QD_TILE_RANK = 0x0F,
    QD_TILE_RED = 0x10,
    QD_TILE_BLUE = 0x20,
    QD_TILE_MOVED = 0x40,
    QD_TILE_REVEALED = 0x80
};

typedef enum {
    QD_CLASSIC,
    QD_BARRAGE,
} QdStrategoVariant;

/* How a piece has behaved, which both sides have seen. No rule needs this: it is what an attentive
 * player remembers. The counts stop at 255. */
typedef struct {
    uint8_t origin; /* the square of its first step, if it has taken any */
    uint8_t steps;  /* that it has taken */
    uint8_t waits;  /* turns for which it has stood with a free square beside it */

    /* Ranks of revealed enemies, or 0 for none. */
    uint8_t dared;   /* the highest that it has stepped up to */
    uint8_t spared;  /* the lowest that it could have attacked and did not */
    uint8_t stalked; /* the highest that it has gone towards, at close quarters */
    uint8_t shunned; /* the lowest that it has gone away from, likewise */

    uint8_t manners[2]; /* towards hidden enemies that are at rest, and those that have moved */
    QdTile aim;         /* the nearest enemy that its latest step went towards, or 0 */
    bool held_fire;     /* it took a step when a scout could have attacked from afar */
} QdPieceTrail;

enum {
    QD_TRAIL_APPROACHED = 1,
    QD_TRAIL_HELD_BACK = 2, /* it stayed beside one */
    QD_TRAIL_WITHDREW = 4
};

/* Hidden ranks are held only in `board`. */
typedef struct {
    QdTile board[QD_FIELD_SQUARES];
    uint8_t lost[2][QD_N_RANKS];
    QdTile fighters[2]; /* the attacker and the defender, if the last move was a fight */
    uint8_t variant;
    uint8_t n_armies; /* that have been set up */
    uint8_t turn;
    uint8_t quiet; /* moves since the last attack, up to the limit */

    /* The moves that the rules on repetition may still need, the latest first. */
    uint8_t n_recent;
    QdStep recent[QD_QUIET_LIMIT];

    QdPieceTrail trails[QD_FIELD_SQUARES]; /* of the piece on each square */
} QdStratego;

static inline QdTile
qd_tile(QdSide side, QdRank rank)
{
    return (QdTile)((unsigned)QD_TILE_RED << side | rank);
}

static inline QdRank
qd_tile_rank(QdTile tile)
{
    return (QdRank)(tile & QD_TILE_RANK);
}

static inline QdSide
qd_tile_side(QdTile tile)
{
    return tile & QD_TILE_RED ? QD_FIRST : tile & QD_TILE_BLUE ? QD_SECOND : QD_NOBODY;
}

/* As the other side sees it. */
static inline QdTile
qd_tile_concealed(QdTile tile)
{
    return tile == 0 || tile & QD_TILE_REVEALED
               ? tile
               : (QdTile)((tile & ~QD_TILE_RANK) | QD_UNKNOWN_RANK);
}

static inline bool
qd_rank_moves(QdRank rank)
{
    return rank != QD_FLAG && rank != QD_BOMB;
}

/* c5 to d6, and g5 to h6. */
static inline bool
qd_is_lake(int square)
{
    return square >= 40 && square < 60 && square % QD_FIELD_SIZE % 4 >= 2;
}

/* The next square in one of the four directions, or -1 at an edge or a lake. */
static inline int
qd_field_next(int square, int direction)
{
    static const int strides[] = {-QD_FIELD_SIZE, 1, QD_FIELD_SIZE, -1};
    const int next = square + strides[direction];
    if (next < 0 || next >= QD_FIELD_SQUARES || qd_is_lake(next))
        return -1;
    return direction % 2 == 0 || next / QD_FIELD_SIZE == square / QD_FIELD_SIZE ? next : -1;
}

/* In steps along rows and columns, as if nothing were in the way. */
static inline int
qd_field_distance(int a, int b)
{
    return abs(a / QD_FIELD_SIZE - b / QD_FIELD_SIZE) + abs(a % QD_FIELD_SIZE - b % QD_FIELD_SIZE);
}

static inline bool
qd_step_is_straight(QdStep step)
{
    return (step.from / QD_FIELD_SIZE == step.to / QD_FIELD_SIZE) !=
           (step.from % QD_FIELD_SIZE == step.to % QD_FIELD_SIZE);
}
