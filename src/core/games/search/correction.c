/* Where searches keep finding the evaluation too high or too low, it is corrected in the positions
 * that share an aspect with those, such as their pawns or the two moves that led to them. */
#include "base/random.h"
#include "games/search/tree.h"

enum {
    N_ERRORS = QD_N_ASPECTS + 1,
    MERIT_PER_POINT = 224, /* so the correction stays within three pawns */
    MOST_CHANGE = QD_MAX_MERIT / 4
};

static void
find_errors(const QdTree *tree, int ply, int16_t *errors[N_ERRORS])
{
    const QdSearchHead *head = qd_tree_head(tree, ply);
    uint64_t keys[N_ERRORS];
    tree->game->find_aspects(head, keys);
    keys[QD_N_ASPECTS] = qd_mix((uint64_t)tree->frames[ply].landing * QD_N_LANDINGS +
                                tree->frames[QD_MAX(ply - 1, 0)].landing);
    for (int i = 0; i < N_ERRORS; i++)
        errors[i] = &tree->fine[head->side].errors[i][keys[i] % QD_N_ASPECT_SLOTS];
}

int
qd_correction_at(const QdTree *tree, int ply)
{
    int16_t *errors[N_ERRORS];
    find_errors(tree, ply, errors);
    int sum = 0;
    for (int i = 0; i < N_ERRORS; i++)
        sum += *errors[i];
    return sum / MERIT_PER_POINT;
}

void
qd_correction_learn(QdTree *tree, int ply, int depth, int error)
{
    int16_t *errors[N_ERRORS];
    find_errors(tree, ply, errors);
    const int change = QD_MAX(-MOST_CHANGE, QD_MIN(5 * depth * error, MOST_CHANGE));
    for (int i = 0; i < N_ERRORS; i++)
        qd_merit_adjust(errors[i], change);
}
