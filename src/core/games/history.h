/* The moves of one game, as a tree. Undo is a step to the parent, and redo a step to `next`. */
#pragma once

#include "games/game.h"

enum {
    QD_MAX_PLIES = 20000
};

typedef struct QdNode QdNode;

/* A move of any kind, with the state after it. The root has the start, and no move. Anyone may read
 * the fields, and only history.c links nodes. */
struct QdNode {
    QdMove move;
    QdSide side; /* who made it; for a roll, who is to play it */
    int ply;     /* the moves from the root to here */
    void *state;
    char *notes; /* the glyphs, comments and variations after it, as movetext; or NULL */

    QdNode *parent;
    QdNode *next; /* the main continuation */
};

typedef struct {
    const QdGame *game;
    QdNode *root;
    QdNode *current; /* on the main line; the moves after it have been undone */
} QdHistory;

bool qd_history_init(QdHistory *history, const QdGame *game, const void *start, QdError *error);
void qd_history_clear(QdHistory *history);

/* Makes a legal move after the current one. What was undone is forgotten, unless this is the move
 * that was undone. */
bool qd_history_play(QdHistory *history, const QdMove *move, QdError *error);

/* Makes a node of the main line the current one. */
void qd_history_go_to(QdHistory *history, const QdNode *node);

/* The move after `node` among those that have been played, or NULL. */
static inline const QdNode *
qd_history_next(const QdHistory *history, const QdNode *node)
{
    return node != history->current ? node->next : NULL;
}

/* The node itself, or the one at `ply` on the way to it. */
const QdNode *qd_node_ancestor(const QdNode *node, int ply);

/* The root has no move, and so is of no kind. */
static inline bool
qd_node_is(const QdNode *node, QdMoveKind kind)
{
    return node->parent != NULL && node->move.kind == kind;
}

/* The last play on the way to `node`, or NULL. */
const QdMove *qd_node_last_play(const QdNode *node);

/* The moves of a kind on the way to `node`. */
int qd_node_count(const QdNode *node, QdMoveKind kind);
