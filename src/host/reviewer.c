/* A move is judged from the position before it alone, so the threads share nothing but a queue, and
 * their number does not change a verdict. */
#include "host/reviewer.h"

#include "host/stop-flag.h"

enum {
    MOST_THREADS = 4,
    MOST_ENGINES = 2 /* each can take hundreds of megabytes */
};

typedef struct {
    void *before; /* the state */
    QdMove move;
    int ply;
    QdMoveVerdict *verdict; /* set under the lock */
} Task;

typedef struct {
    QdReviewer *reviewer;
    QdJudge *judge;
    GThread *thread;
} Worker;

struct QdReviewer {
    const QdGame *game;
    GArray *tasks;
    guint n_collected;
    int n_workers;
    Worker workers[MOST_THREADS];

    GMutex lock;
    GCond changed;
    guint n_taken;
    QdStopFlag stop;
    QdError error; /* the first */
};

static void
clear_task(gpointer data)
{
    Task *task = data;
    g_free(task->before);
    g_free(task->verdict);
}

static Task *
take_task(QdReviewer *reviewer)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&reviewer->lock);
    return reviewer->n_taken < reviewer->tasks->len && !qd_stop_flag_is_raised(&reviewer->stop)
               ? &g_array_index(reviewer->tasks, Task, reviewer->n_taken++)
               : NULL;
}

static gpointer
work(gpointer data)
{
    const Worker *worker = data;
    QdReviewer *reviewer = worker->reviewer;
    const QdProgress progress = qd_stop_flag_progress(&reviewer->stop);
    for (Task *task = NULL; (task = take_task(reviewer)) != NULL;) {
        QdMoveVerdict verdict;
        QdError error;
        const bool ok =
            qd_judge_move(worker->judge, task->before, &task->move, &progress, &verdict, &error);
        g_mutex_lock(&reviewer->lock);
        if (ok)
            task->verdict = g_memdup2(&verdict, sizeof verdict);
        else if (qd_stop_flag_raise(&reviewer->stop))
            reviewer->error = error;
        g_cond_signal(&reviewer->changed);
        g_mutex_unlock(&reviewer->lock);
    }
    qd_judge_free(worker->judge);
    return NULL;
}

static GArray *
list_tasks(const QdHistory *history, bool resumes)
{
    const QdGame *game = history->game;
    GArray *tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    g_array_set_clear_func(tasks, clear_task);
    QdMoveVerdict verdict;
    for (const QdNode *node = history->root->next; node != NULL; node = node->next) {
        if (!qd_game_judges(game, &node->move) ||
            (resumes && qd_review_recall(game, node, &verdict)))
            continue;
        const Task task = {g_memdup2(node->parent->state, game->state_size), node->move,
                           .ply = node->ply};
        g_array_append_val(tasks, task);
    }
    return tasks;
}

QdReviewer *
qd_reviewer_start(const QdHistory *history, const QdJudgeSettings *settings, bool resumes)
{
    QdReviewer *reviewer = g_new0(QdReviewer, 1);
    reviewer->game = history->game;
    reviewer->tasks = list_tasks(history, resumes);
    reviewer->n_workers =
        MIN((int)g_get_num_processors(), settings->engine != NULL ? MOST_ENGINES : MOST_THREADS);
    g_mutex_init(&reviewer->lock);
    g_cond_init(&reviewer->changed);
    for (int i = 0; i < reviewer->n_workers; i++) {
        Worker *worker = &reviewer->workers[i];
        *worker = (Worker){reviewer, .judge = qd_judge_new(history->game, settings)};
        worker->thread = g_thread_new("review", work, worker);
    }
    return reviewer;
}

void
qd_reviewer_free(QdReviewer *reviewer)
{
    if (reviewer == NULL)
        return;
    qd_stop_flag_raise(&reviewer->stop);
    for (int i = 0; i < reviewer->n_workers; i++)
        g_thread_join(reviewer->workers[i].thread);
    g_array_unref(reviewer->tasks);
    g_mutex_clear(&reviewer->lock);
    g_cond_clear(&reviewer->changed);
    g_free(reviewer);
}

static QdReviewNews
await(QdReviewer *reviewer, const Task *task, int milliseconds, QdError *error)
{
    const int64_t deadline = g_get_monotonic_time() + (int64_t)milliseconds * 1000;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&reviewer->lock);
    while (task->verdict == NULL) {
        if (qd_stop_flag_is_raised(&reviewer->stop)) {
            qd_fail(error, reviewer->error.code, "%s", reviewer->error.message);
            return QD_REVIEW_FAILED;
        }
        if (!g_cond_wait_until(&reviewer->changed, &reviewer->lock, deadline))
            return QD_REVIEW_BUSY;
    }
    return QD_REVIEW_JUDGED;
}

/* NULL if the main line no longer has that move in that position. */
static QdNode *
find_node(const QdReviewer *reviewer, const QdHistory *history, const Task *task)
{
    QdNode *node = history->root;
    while (node != NULL && node->ply < task->ply)
        node = node->next;
    return node != NULL && history->game == reviewer->game &&
                   qd_move_equal(&node->move, &task->move) &&
                   memcmp(node->parent->state, task->before, history->game->state_size) == 0
               ? node
               : NULL;
}

QdReviewNews
qd_reviewer_collect(QdReviewer *reviewer, QdHistory *history, int milliseconds,
                    QdReviewed *reviewed, QdError *error)
{
    while (reviewer->n_collected < reviewer->tasks->len) {
        const Task *task = &g_array_index(reviewer->tasks, Task, reviewer->n_collected);
        const QdReviewNews news = await(reviewer, task, milliseconds, error);
        if (news != QD_REVIEW_JUDGED)
            return news;
        *reviewed = (QdReviewed){find_node(reviewer, history, task), *task->verdict};
        if (reviewed->node == NULL)
            break;
        reviewer->n_collected++;
        if (task->verdict->played.length > 0)
            return qd_review_store(history, reviewed->node, task->verdict, error)
                       ? QD_REVIEW_JUDGED
                       : QD_REVIEW_FAILED;
    }
    return QD_REVIEW_FINISHED;
}

double
qd_reviewer_fraction(const QdReviewer *reviewer)
{
    return reviewer->tasks->len > 0 ? (double)reviewer->n_collected / reviewer->tasks->len : 1;
}
