/* Where searches keep finding the evaluation too high or too low, it is corrected in the positions
 * that share an aspect with those, such as their pawns. */
#include "games/search/tree.h"

enum {
    MERIT_PER_POINT = 224, /* so the correction stays within about two pawns */
    MOST_CHANGE = QD_MAX_MERIT / 4
};

static void
find_errors(const QdTree *tree, int ply, int16_t *errors[QD_N_ASPECTS])
{
    const QdSearchHead *head = qd_tree_head(tree, ply);
    uint64_t keys[QD_N_ASPECTS];
    tree->game->find_aspects(head, keys);
    for (int i = 0; i < QD_N_ASPECTS; i++)
        errors[i] = &tree->fine[head->side].errors[i][keys[i] % QD_N_ASPECT_SLOTS];
}

int
qd_correction_at(const QdTree *tree, int ply)
{
    int16_t *errors[QD_N_ASPECTS];
    find_errors(tree, ply, errors);
    int sum = 0;
    for (int i = 0; i < QD_N_ASPECTS; i++)
        sum += *errors[i];
    return sum / MERIT_PER_POINT;
}

void
qd_correction_learn(QdTree *tree, int ply, int depth, int error)
{
    int16_t *errors[QD_N_ASPECTS];
    find_errors(tree, ply, errors);
    const int change = QD_MAX(-MOST_CHANGE, QD_MIN(5 * depth * error, MOST_CHANGE));
    for (int i = 0; i < QD_N_ASPECTS; i++)
        qd_merit_adjust(errors[i], change);
}
