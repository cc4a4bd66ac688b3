/* Fuzzes the readers of puzzles, of saved attempts and of scores. */
#include "fuzz.h"
#include "puzzles/play/open.h"
#include "puzzles/play/saving.h"
#include "puzzles/play/scores.h"

/* Making and solving may rightly take long. */
static bool
lose_patience(double fraction, void *data)
{
    (void)fraction;
    return ++*(int *)data < 20;
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QdSpan text = span_of(data, size);
    int n_reports = 0;
    const QdProgress progress = {lose_patience, &n_reports};
    QdPuzzle puzzle;
    QdPuzzleScores scores;
    int count = 0;
    qd_puzzle_scores_read(&scores, text, NULL);
    qd_attempt_free(qd_attempt_read(text, &progress, NULL));
    if (qd_open_puzzle(&puzzle, &count, qd_puzzle_kind_at((int)(size % 4)), text, &progress, NULL))
        qd_attempt_free(qd_attempt_new(&puzzle, &progress, NULL));
    return 0;
}
