/* Linking the nodes of a history. */
#include "games/history.h"

#include "base/memory.h"

/* The state lies behind its node, in the same block. */
static QdNode *
new_node(const QdGame *game, const void *state, QdError *error)
{
    QdNode *node = qd_allocate(1, sizeof *node + game->state_size, error);
    if (node != NULL) {
        node->state = node + 1;
        qd_state_copy(game, node->state, state);
    }
    return node;
}

static void
free_line(QdNode *node)
{
    for (QdNode *next = NULL; node != NULL; node = next) {
        next = node->next;
        free(node->notes);
        free(node);
    }
}

bool
qd_history_init(QdHistory *history, const QdGame *game, const void *start, QdError *error)
{
    QdNode *root = new_node(game, start, error);
    *history = (QdHistory){game, root, root};
    return root != NULL;
}

void
qd_history_clear(QdHistory *history)
{
    free_line(history->root);
    history->root = history->current = NULL;
}

bool
qd_history_play(QdHistory *history, const QdMove *move, QdError *error)
{
    const QdGame *game = history->game;
    QdNode *parent = history->current;
    if (parent->next != NULL && qd_move_equal(move, &parent->next->move)) {
        history->current = parent->next;
        return true;
    }
    if (parent->ply == QD_MAX_PLIES)
        return qd_fail(error, QD_ERROR_LIMIT, _("the game passes the limit of %d moves"),
                       QD_MAX_PLIES);
    QdNode *node = new_node(game, parent->state, error);
    if (node == NULL)
        return false;

    if (move->kind != QD_MOVE_END)
        game->apply(node->state, move);
    node->move = *move;
    node->side = game->turn(move->kind == QD_MOVE_ROLL ? node->state : parent->state).side;
    node->ply = parent->ply + 1;
    node->parent = parent;
    free_line(parent->next);
    history->current = parent->next = node;
    return true;
}

void
qd_history_go_to(QdHistory *history, const QdNode *node)
{
    history->current = node->parent != NULL ? node->parent->next : history->root;
}

const QdNode *
qd_node_ancestor(const QdNode *node, int ply)
{
    while (node->ply > ply && node->parent != NULL)
        node = node->parent;
    return node;
}

const QdMove *
qd_node_last_play(const QdNode *node)
{
    while (node != NULL && !qd_node_is(node, QD_MOVE_PLAY))
        node = node->parent;
    return node != NULL ? &node->move : NULL;
}

int
qd_node_count(const QdNode *node, QdMoveKind kind)
{
    int count = 0;
    for (; node != NULL; node = node->parent)
        count += qd_node_is(node, kind);
    return count;
}
