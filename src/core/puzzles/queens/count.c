/* Counting solutions on several threads, and in parts. */
#include "puzzles/queens/count.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "puzzles/queens/queens.h"
#include "puzzles/queens/subproblems.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    TASKS_PER_PART = 200, /* enough for their sizes to even out */
    MOST_PARTS = 1000000,
    MOST_THREADS = 1024
};

typedef struct {
    const QdCountRequest *request;
    QdDivision division;
    const QdProgress *progress;
    uint64_t n_tasks; /* of this part, roughly */
    atomic_uint_fast64_t next_task;
    atomic_uint_fast64_t finished;
    atomic_uint_fast64_t total;
    atomic_int busy_helpers;
    atomic_bool cancelled;
} Count;

/* Every worker walks all the subproblems, which is cheap, and sweeps those that it has claimed. */
typedef struct {
    Count *count;
    QdSweep *sweep;
    pthread_t thread;
    bool reports; /* it is the caller's own thread */
    uint64_t subproblems_seen;
    uint64_t tasks_seen;
    uint64_t claimed;
} Worker;

static bool
keep_going(void *data)
{
    const Worker *worker = data;
    Count *count = worker->count;
    const double done = (double)count->finished / (double)QD_MAX(count->n_tasks, 1);
    if (worker->reports && !count->cancelled &&
        !qd_carry_on(count->progress, QD_MIN(done, 1), NULL))
        count->cancelled = true;
    return !count->cancelled;
}

/* Subproblems are dealt to the parts a round at a time. Each round starts at another part, so
 * that a repeating pattern of large subproblems does not overload one part. */
static bool
is_in_part(const QdCountRequest *request, uint64_t subproblem)
{
    const uint64_t n_parts = (uint64_t)request->n_parts;
    return (subproblem + qd_mix(subproblem / n_parts) % n_parts) % n_parts ==
           (uint64_t)request->part - 1;
}

static bool
sweep_if_claimed(const QdCoord *queens, int n_queens, unsigned weight, void *data)
{
    Worker *worker = data;
    Count *count = worker->count;
    if (!is_in_part(count->request, worker->subproblems_seen++) ||
        worker->tasks_seen++ != worker->claimed)
        return worker->subproblems_seen % 4096 != 0 || keep_going(worker);

    uint64_t solutions = 0;
    if (!qd_sweep_count(worker->sweep, count->request->size, queens, n_queens, &solutions))
        return false;
    count->total += weight * solutions;
    count->finished++;
    worker->claimed = count->next_task++;
    return true;
}

static void *
work(void *data)
{
    Worker *worker = data;
    worker->claimed = worker->count->next_task++;
    qd_walk_subproblems(&worker->count->division, sweep_if_claimed, worker);
    worker->count->busy_helpers -= !worker->reports;
    return NULL;
}

static bool
count_subproblem(const QdCoord *queens, int n_queens, unsigned weight, void *data)
{
    (void)queens;
    (void)n_queens;
    (void)weight;
    Worker *worker = data;
    return ++worker->subproblems_seen % 4096 != 0 || keep_going(worker);
}

/* Depends on nothing but the position and the number of parts, so that parts counted on different
 * machines fit together. */
static void
plan_tasks(Count *count)
{
    const QdCountRequest *request = count->request;
    const int missing = request->size - request->n_given;
    count->division = (QdDivision){request->size, request->given, request->n_given, 0};

    for (;; count->division.extra_rows++) {
        Worker counter = {.count = count, .reports = true};
        qd_walk_subproblems(&count->division, count_subproblem, &counter);
        count->n_tasks = counter.subproblems_seen / (uint64_t)request->n_parts;
        if (count->n_tasks >= TASKS_PER_PART || count->division.extra_rows >= missing / 2 ||
            count->cancelled)
            return;
    }
}

static void
run_workers(Count *count, Worker *workers, int n_workers)
{
    /* Where a thread cannot be started, the others take its share. */
    int started = 1;
    for (; started < n_workers; started++) {
        count->busy_helpers++;
        if (pthread_create(&workers[started].thread, NULL, work, &workers[started]) != 0) {
            count->busy_helpers--;
            break;
        }
    }
    work(&workers[0]);
    while (count->busy_helpers > 0 && keep_going(&workers[0]))
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    for (int i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
}

bool
qd_count_solutions(const QdCountRequest *request, uint64_t *total, const QdProgress *progress,
                   QdError *error)
{
    *total = 0;
    if (qd_queens_collide(request->given, request->n_given))
        return true;

    Count count = {.request = request, .progress = progress};
    Worker *workers = qd_allocate((size_t)request->threads, sizeof *workers, error);
    bool ok = workers != NULL;
    for (int i = 0; ok && i < request->threads; i++) {
        workers[i] = (Worker){.count = &count, .reports = i == 0};
        workers[i].sweep = qd_sweep_new(request->isa, keep_going, &workers[i], error);
        ok = workers[i].sweep != NULL;
    }
    if (ok) {
        plan_tasks(&count);
        run_workers(&count, workers, request->threads);
        *total = count.total;
    }
    for (int i = 0; workers != NULL && i < request->threads; i++)
        qd_sweep_free(workers[i].sweep);
    free(workers);
    return ok && (!count.cancelled || qd_fail_cancelled(error));
}

bool
qd_queens_count(int size, const QdCoord *given, int n_given, int part, int n_parts, int threads,
                uint64_t *count, const QdProgress *progress, QdError *error)
{
    if (!qd_require(count, error))
        return false;
    if (!qd_check_queens(size, QD_MAX_COUNTED_SIZE, given, n_given, error))
        return false;
    if (part < 1 || part > n_parts || n_parts > MOST_PARTS)
        return qd_fail(error, QD_ERROR_INVALID,
                       _("there is no part %d of %d: parts count from 1, and the limit is %d"),
                       part, n_parts, MOST_PARTS);

    threads = QD_MIN(threads > 0 ? threads : qd_count_cores(), MOST_THREADS);
    const QdCountRequest request = {size, given, n_given, part, n_parts, threads, qd_best_isa()};
    return qd_count_solutions(&request, count, progress, error);
}
