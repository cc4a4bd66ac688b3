/* Linking the nodes of a history. */
#include "games/history.h"

#include "base/memory.h"
#include "games/records/file.h"

/* The state lies behind its node, in the same block. */
static QdNode *
new_node(QdHistory *history, const void *state, QdError *error)
{
    QdNode *node = qd_allocate(1, sizeof *node + history->game->state_size, error);
    if (node != NULL) {
        node->state = node + 1;
        qd_state_copy(history->game, node->state, state);
        history->n_nodes++;
    }
    return node;
}

/* The caller links it from its parent or from its elder sibling. */
static QdNode *
new_child(QdHistory *history, QdNode *parent, const QdMove *move, QdError *error)
{
    const QdGame *game = history->game;
    if (parent->ply == QD_MAX_PLIES) {
        qd_fail(error, QD_ERROR_LIMIT, _("the game passes the limit of %d moves"), QD_MAX_PLIES);
        return NULL;
    }
    QdNode *node = new_node(history, parent->state, error);
    if (node == NULL)
        return NULL;

    if (move->kind != QD_MOVE_END)
        game->apply(node->state, move);
    const QdSide due = game->turn(node->state).side;
    node->move = *move;
    node->side = move->kind == QD_MOVE_ROLL ? due : game->turn(parent->state).side;
    node->ply = parent->ply + 1;
    node->rounds = parent->rounds + (move->kind == QD_MOVE_PLAY && due == QD_FIRST);
    node->parent = parent;
    return node;
}

/* Frees a node, its later siblings and all that follows them. A sibling is first turned into the
 * node's predecessor, so that no stack is needed. */
static void
free_nodes(QdHistory *history, QdNode *node)
{
    while (node != NULL) {
        QdNode *following = node->sibling != NULL ? node->sibling : node->next;
        if (node->sibling != NULL) {
            node->sibling = following->next;
            following->next = node;
        } else {
            qd_move_notes_clear(&node->notes);
            qd_move_notes_clear(&node->preface);
            qd_move_notes_clear(&node->afterword);
            free(node);
            history->n_nodes--;
        }
        node = following;
    }
}

bool
qd_history_init(QdHistory *history, const QdGame *game, const void *start, QdError *error)
{
    *history = (QdHistory){.game = game};
    history->root = history->current = new_node(history, start, error);
    return history->root != NULL;
}

void
qd_history_clear(QdHistory *history)
{
    free_nodes(history, history->root);
    history->root = history->current = NULL;
}

static bool
is_annotated(const QdNode *line)
{
    while (line != NULL && line->notes.count == 0 && line->sibling == NULL)
        line = line->next;
    return line != NULL;
}

/* How deep the variations go that branch off after the first move of `line`. */
static int
depth_of_variations(const QdNode *line) // NOLINT(misc-no-recursion): QD_MAX_NESTING bounds it
{
    int deepest = 0;
    for (const QdNode *node = line->next; node != NULL; node = node->next) {
        for (const QdNode *other = node->sibling; other != NULL; other = other->sibling) {
            const int depth = other->nesting + depth_of_variations(other);
            deepest = QD_MAX(deepest, depth);
        }
    }
    return deepest;
}

bool
qd_history_play(QdHistory *history, const QdMove *move, QdError *error)
{
    QdNode *parent = history->current;
    QdNode *undone = parent->next;
    if (undone != NULL && qd_move_equal(move, &undone->move)) {
        history->current = undone;
        return true;
    }
    const bool keeps_undone = is_annotated(undone);
    if (keeps_undone && depth_of_variations(undone) >= QD_MAX_NESTING)
        return qd_fail(error, QD_ERROR_LIMIT, _("variations may be nested at most %d deep"),
                       QD_MAX_NESTING);
    QdNode *node = new_child(history, parent, move, error);
    if (node == NULL)
        return false;
    if (keeps_undone) {
        node->sibling = undone;
        undone->nesting = 1;
    } else {
        free_nodes(history, undone);
    }
    history->current = parent->next = node;
    return true;
}

static bool
has_room(const QdHistory *history, QdError *error)
{
    return history->n_nodes < QD_MAX_NODES ||
           qd_fail(error, QD_ERROR_LIMIT, _("the game passes the limit of %d moves"), QD_MAX_NODES);
}

QdNode *
qd_history_start_variation(QdHistory *history, QdNode *elder, const QdMove *move, QdError *error)
{
    QdNode *node = has_room(history, error) ? new_child(history, elder->parent, move, error) : NULL;
    if (node != NULL) {
        node->nesting = 1;
        node->sibling = elder->sibling;
        elder->sibling = node;
    }
    return node;
}

QdNode *
qd_history_continue_variation(QdHistory *history, QdNode *last, const QdMove *move, QdError *error)
{
    last->next = has_room(history, error) ? new_child(history, last, move, error) : NULL;
    return last->next;
}

void
qd_history_delete_variation(QdHistory *history, QdNode *elder)
{
    QdNode *first = elder->sibling;
    elder->sibling = first->sibling;
    first->sibling = NULL;
    free_nodes(history, first);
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
