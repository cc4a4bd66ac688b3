/* Sharing files out among threads, and summing up a class. */
#include "host/grading/marking.h"

#include "exercises/list.h"
#include "exercises/report.h"
#include "grid/write/write.h"
#include "host/files.h"
#include "host/grading/command.h"
#include "host/programs/sandbox.h"
#include "host/stop-flag.h"

enum {
    REPORT_MICROSECONDS = 20000
};

typedef struct {
    const QdGradingOptions *options;
    GAsyncQueue *finished; /* gets each file when it is done with */
    QdStopFlag stop;       /* whoever raises it first fills in `error` */
    QdError error;
} Work;

bool
qd_is_submission(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending != NULL && qd_span_is_any(qd_span(ending + 1), "py ipynb");
}

/* The submissions in a folder and in the folders below it. Fails where there are none. */
static GPtrArray *
list_submissions(const char *folder, QdError *error)
{
    g_autoptr(GPtrArray) paths = qd_host_list_folder(folder, error);
    if (paths == NULL)
        return NULL;
    for (guint i = paths->len; i-- > 0;) {
        if (!qd_is_submission(paths->pdata[i]))
            g_ptr_array_remove_index(paths, i);
    }
    if (paths->len > 0)
        return g_steal_pointer(&paths);
    qd_error_set(error, QD_ERROR_INVALID, 0, _("the folder has no .py or .ipynb file"));
    return NULL;
}

static bool
add_files(QdMarking *marking, const char *path, bool is_alone, QdError *error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_ptr_array_add(marking->files, qd_marked_file_new(path, path));
        return true;
    }
    QdError problem;
    g_autoptr(GPtrArray) paths = list_submissions(path, &problem);
    if (paths == NULL) {
        g_autofree char *message = qd_host_locate_error(path, &problem);
        return qd_fail(error, QD_ERROR_INVALID, "%s", message);
    }
    for (guint i = 0; i < paths->len; i++) {
        const char *found = paths->pdata[i];
        const char *name = is_alone && g_str_has_prefix(found, path) ? found + strlen(path) : found;
        g_ptr_array_add(marking->files,
                        qd_marked_file_new(found, name + (name > found && *name == '/')));
    }
    return true;
}

static void
stop(Work *work, const QdError *error)
{
    if (qd_stop_flag_raise(&work->stop))
        work->error = *error;
}

static void
mark_file(gpointer file, gpointer data)
{
    Work *work = data;
    const QdProgress progress = qd_stop_flag_progress(&work->stop);
    QdError error;
    if (!qd_stop_flag_is_raised(&work->stop) &&
        !qd_marked_file_grade(file, work->options, &progress, &error))
        stop(work, &error);
    g_async_queue_push(work->finished, file);
}

static bool
mark_files(const GPtrArray *files, const QdGradingOptions *options, const QdProgress *progress,
           QdError *error)
{
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Work work = {.options = options, .finished = finished};
    const int jobs = options->jobs > 0 ? options->jobs : (int)g_get_num_processors();
    GThreadPool *pool = g_thread_pool_new(mark_file, &work, jobs, FALSE, NULL);
    for (guint i = 0; i < files->len; i++)
        g_thread_pool_push(pool, files->pdata[i], NULL);

    for (guint done = 0; done < files->len;) {
        QdError cancelled;
        if (!qd_carry_on(progress, files->len > 1 ? (double)done / files->len : -1, &cancelled))
            stop(&work, &cancelled);
        done += g_async_queue_timeout_pop(finished, REPORT_MICROSECONDS) != NULL;
    }
    g_thread_pool_free(pool, FALSE, TRUE);
    const bool stopped = qd_stop_flag_is_raised(&work.stop);
    if (stopped && error != NULL)
        *error = work.error;
    return !stopped;
}

static void
free_group(gpointer group)
{
    g_ptr_array_unref(((QdFailureGroup *)group)->files);
    g_free(group);
}

static int
compare_groups(gconstpointer a, gconstpointer b)
{
    return (int)(*(QdFailureGroup *const *)b)->files->len -
           (int)(*(QdFailureGroup *const *)a)->files->len;
}

static void
add_groups(QdMarking *marking, const QdExercise *exercise)
{
    g_autoptr(GHashTable) by_input = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    for (guint i = 0; i < marking->files->len; i++) {
        const QdGrade *grade = qd_marked_file_find(marking->files->pdata[i], exercise);
        if (grade == NULL || grade->failure == NULL)
            continue;
        QdFailureGroup *group = g_hash_table_lookup(by_input, grade->failure->input_json);
        if (group == NULL) {
            group = g_memdup2(&(QdFailureGroup){grade, g_ptr_array_new()}, sizeof *group);
            g_hash_table_insert(by_input, grade->failure->input_json, group);
            g_ptr_array_add(groups, group);
        }
        g_ptr_array_add(group->files, marking->files->pdata[i]);
    }
    g_ptr_array_sort(groups, compare_groups);
    for (guint i = 0; i < groups->len; i++) {
        QdFailureGroup *group = groups->pdata[i];
        if (group->files->len > 1)
            g_ptr_array_add(marking->groups, group);
        else
            free_group(group);
    }
}

static void
sum_up(QdMarking *marking)
{
    for (int k = 0; k < qd_exercise_count(); k++) {
        const QdExercise *exercise = qd_exercise_at(k);
        bool is_there = false;
        for (guint i = 0; i < marking->files->len && !is_there; i++)
            is_there = qd_marked_file_find(marking->files->pdata[i], exercise) != NULL;
        if (is_there) {
            g_ptr_array_add(marking->exercises, (gpointer)exercise);
            add_groups(marking, exercise);
        }
    }
}

static QdMarking *
new_marking(void)
{
    QdMarking *marking = g_new0(QdMarking, 1);
    marking->files = g_ptr_array_new_with_free_func((GDestroyNotify)qd_marked_file_free);
    marking->exercises = g_ptr_array_new();
    marking->groups = g_ptr_array_new_with_free_func(free_group);
    return marking;
}

QdMarking *
qd_mark(const char *const *paths, const QdGradingOptions *options, const QdProgress *progress,
        QdError *error)
{
    if (!options->without_sandbox && !qd_sandbox_check(error))
        return NULL;
    QdMarking *marking = new_marking();
    bool ok = true;
    for (const char *const *path = paths; ok && *path != NULL; path++)
        ok = add_files(marking, *path, paths[1] == NULL, error);
    if (ok && mark_files(marking->files, options, progress, error))
        sum_up(marking);
    else
        g_clear_pointer(&marking, qd_marking_free);
    return marking;
}

QdMarking *
qd_mark_command(const char *command, const QdGradingOptions *options, const QdProgress *progress,
                QdError *error)
{
    if (!options->without_sandbox && !qd_sandbox_check(error))
        return NULL;
    QdGrade *grade = qd_grade_command(command, options->exercises[0], options, progress, error);
    if (grade == NULL)
        return NULL;
    QdMarking *marking = new_marking();
    QdMarkedFile *file = qd_marked_file_new(command, command);
    g_ptr_array_add(file->grades, grade);
    g_ptr_array_add(marking->files, file);
    sum_up(marking);
    return marking;
}

void
qd_marking_free(QdMarking *marking)
{
    g_ptr_array_unref(marking->groups);
    g_ptr_array_unref(marking->exercises);
    g_ptr_array_unref(marking->files);
    g_free(marking);
}

int
qd_marking_count_passes(const QdMarking *marking, const QdExercise *exercise)
{
    int count = 0;
    for (guint i = 0; i < marking->files->len; i++) {
        const QdMarkedFile *file = marking->files->pdata[i];
        const QdGrade *grade = qd_marked_file_find(file, exercise);
        count += exercise == NULL ? qd_marked_file_passes(file)
                                  : grade != NULL && grade->code == QD_GRADE_RIGHT;
    }
    return count;
}

static void
add_row(QdBuffer *text, const QdMarkedFile *file, const QdGrade *grade)
{
    g_autofree char *path = qd_host_harmless(file->path);
    char share[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *marks = g_strdup_printf(
        ",%s,%s,%d,%d,%s,%s", qd_grade_exercise_name(grade),
        grade->code == QD_GRADE_RIGHT ? "true" : "false", grade->passed, grade->total,
        g_ascii_formatd(share, sizeof share, "%.3f", qd_grade_share(grade)),
        qd_grade_code_name(grade->code));
    qd_buffer_add_csv_text(text, qd_span(path));
    qd_buffer_add(text, marks);

    const QdFailure *failure = grade->failure;
    const char *const texts[] = {failure != NULL ? failure->input_json : "",
                                 failure != NULL ? failure->expected : "", grade->account.got,
                                 grade->reason, grade->slip != NULL ? grade->slip : ""};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        qd_buffer_add_char(text, ',');

        /* These two are values, and need no apostrophe to keep them text. */
        if (g_str_equal(texts[i], "True") || g_str_equal(texts[i], "False"))
            qd_buffer_add(text, texts[i]);
        else if (texts[i][0] != '\0')
            qd_buffer_add_csv_text(text, qd_span(texts[i]));
    }
    qd_buffer_add_char(text, '\n');
}

char *
qd_marking_write_csv(const QdMarking *marking)
{
    g_auto(QdBuffer) text = {0};
    qd_buffer_add(&text,
                  "file,exercise,pass,passed,total,share,code,input,expected,got,reason,slip\n");
    for (guint i = 0; i < marking->files->len; i++) {
        const QdMarkedFile *file = marking->files->pdata[i];
        for (guint k = 0; k < file->grades->len; k++)
            add_row(&text, file, file->grades->pdata[k]);
    }
    return g_strndup(qd_buffer_span(&text).start, text.length);
}
