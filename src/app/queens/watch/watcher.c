/* The watcher holds the problem. It hands that to its parts, and shows each step in all of them. */
#include "app/queens/watch/watcher.h"

#include "app/preferences.h"
#include "app/queens/watch/board.h"
#include "app/queens/watch/calls.h"
#include "app/queens/watch/code.h"
#include "app/queens/watch/comparison.h"
#include "app/queens/watch/player.h"
#include "app/queens/watch/tree.h"
#include "app/widgets/style.h"
#include "pictures/search.h"
#include "puzzles/watch/narration.h"

struct _QdQueensWatcher {
    AdwBin parent;
    GtkDropDown *method;
    GtkStringList *methods;
    GtkSpinButton *watched_size;
    GtkWidget *split;
    GtkBox *hero;
    GtkBox *program;
    GtkScrolledWindow *scroller;
    QdWatchBoard *watched_board;
    QdWatchTree *tree;
    GtkLabel *headline;
    GtkLabel *detail;
    QdWatchCode *code;
    QdWatchCalls *calls;
    QdWatchComparison *comparison;
    QdWatchPlayer *player;
    QdActivity *running;
    QdActivity *comparing;

    QdPosition position; /* the user's queens */
    QdProblem problem;
    bool is_loading; /* so the controls are not being changed by a person */
    guint rearranging;
};

G_DEFINE_FINAL_TYPE(QdQueensWatcher, qd_queens_watcher, ADW_TYPE_BIN)

static bool
is_narrow(QdQueensWatcher *self)
{
    return gtk_widget_has_css_class(self->split, "narrow");
}

/* Someone who has scrolled on past the program is left in peace. */
static void
follow_lit_line(QdQueensWatcher *self)
{
    GtkWidget *line = qd_watch_code_get_lit_line(self->code);
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
    graphene_rect_t bounds;
    if (line == NULL || gtk_widget_get_height(line) == 0 ||
        !gtk_widget_compute_bounds(line, GTK_WIDGET(self->program), &bounds) ||
        gtk_adjustment_get_value(scroll) + gtk_adjustment_get_page_size(scroll) >
            gtk_widget_get_height(GTK_WIDGET(self->code)) + 2 * gtk_widget_get_height(line))
        return;
    gtk_adjustment_clamp_page(scroll, bounds.origin.y, bounds.origin.y + 2 * bounds.size.height);
}

static void
show_step(QdQueensWatcher *self)
{
    const QdSearch *search = qd_watch_player_get_search(self->player);
    const QdNarration narration = qd_narrate(search, qd_preferred_counting());
    gtk_label_set_text(self->headline, narration.headline.text);
    gtk_label_set_text(self->detail, narration.detail.text);
    qd_widget_set_class(self->headline, "success", search->kind == QD_STEP_FOUND);
    qd_watch_board_show(self->watched_board, search);
    qd_watch_tree_show(self->tree, search->work.steps);
    qd_watch_code_light(self->code, search->kind);
    qd_watch_calls_show(self->calls, search, qd_watch_code_get_language(self->code));
    qd_watch_player_announce(
        self->player, qd_phrase("%s. %s", narration.headline.text, narration.detail.text).text);
    follow_lit_line(self);
}

static void
load(QdQueensWatcher *self)
{
    QdProblem *problem = &self->problem;
    qd_problem_settle(problem, &self->position);
    self->is_loading = true;
    gtk_drop_down_set_selected(self->method, problem->method);
    gtk_spin_button_set_range(self->watched_size, QD_POSITION_MIN_SIZE,
                              qd_method_traits(problem->method)->largest_size);
    gtk_spin_button_set_value(self->watched_size, problem->size);
    self->is_loading = false;

    qd_watch_tree_load(self->tree, problem);
    qd_watch_code_load(self->code, problem);
    qd_watch_comparison_load(self->comparison, problem);
    qd_watch_player_load(self->player, problem);
}

void
qd_queens_watcher_start(QdQueensWatcher *self, const QdPosition *position)
{
    self->position = *position;
    self->problem = (QdProblem){.method = QD_METHOD_BACKTRACKING, .size = position->size};
    load(self);
}

QdPicture *
qd_queens_watcher_make_picture(QdQueensWatcher *self, QdError *error)
{
    const QdSearch *search = qd_watch_player_get_search(self->player);
    QdPicture *picture = qd_picture_of_search(search, error);
    if (picture != NULL)
        qd_picture_set_caption(picture, "%s",
                               qd_narrate(search, qd_preferred_counting()).headline.text);
    return picture;
}

static void
on_choice_changed(QdQueensWatcher *self)
{
    if (self->is_loading || self->problem.size == 0)
        return;
    self->problem.method = (QdMethod)gtk_drop_down_get_selected(self->method);
    self->problem.size = gtk_spin_button_get_value_as_int(self->watched_size);
    load(self);
}

static void
on_method_chosen(QdQueensWatcher *self, int method)
{
    gtk_drop_down_set_selected(self->method, (guint)method);
}

static void
on_step_chosen(QdQueensWatcher *self, int step)
{
    qd_watch_player_seek(self->player, step);
}

static void
on_square_activated(QdQueensWatcher *self, int row, int column)
{
    if (!qd_method_traits(self->problem.method)->is_tour) {
        qd_toast(self, _("To place queens yourself, go back to your board"));
        return;
    }
    self->problem.start = (QdCoord){row, column};
    load(self);
}

static void
reseed(gpointer watcher)
{
    QD_QUEENS_WATCHER(watcher)->problem.seed++;
    load(watcher);
}

static const QdAction actions[] = {{"watcher.reseed", reseed, NULL}, {0}};

/* A narrow window has no room for the tree under the board, so there it follows the calls. */
static gboolean
move_tree(gpointer watcher)
{
    QdQueensWatcher *self = watcher;
    GtkBox *home = is_narrow(self) ? self->program : self->hero;
    g_autoptr(GtkWidget) tree = g_object_ref(GTK_WIDGET(self->tree));
    if (gtk_widget_get_parent(tree) != GTK_WIDGET(home)) {
        gtk_box_remove(GTK_BOX(gtk_widget_get_parent(tree)), tree);
        gtk_box_append(home, tree);
    }
    self->rearranging = 0;
    return G_SOURCE_REMOVE;
}

/* This comes in the middle of laying out, when no widget may move. */
static void
on_shape_changed(QdQueensWatcher *self)
{
    if (self->rearranging == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->rearranging = g_idle_add(move_tree, self);
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(QD_QUEENS_WATCHER(widget)->player));
}

static void
dispose(GObject *object)
{
    g_clear_handle_id(&QD_QUEENS_WATCHER(object)->rearranging, g_source_remove);
    G_OBJECT_CLASS(qd_queens_watcher_parent_class)->dispose(object);
}

static void
qd_queens_watcher_class_init(QdQueensWatcherClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    const GType parts[] = {QD_TYPE_WATCH_BOARD,      QD_TYPE_WATCH_CALLS,  QD_TYPE_WATCH_CODE,
                           QD_TYPE_WATCH_COMPARISON, QD_TYPE_WATCH_PLAYER, QD_TYPE_WATCH_TREE};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);
    G_OBJECT_CLASS(class)->dispose = dispose;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    qd_class_install_actions(widget_class, actions);
    qd_load_style(QD_RESOURCE("resources/watcher.css"));

    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/queens-watcher.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, method);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, methods);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, watched_size);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, split);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, hero);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, program);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, scroller);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, watched_board);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, tree);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, headline);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, detail);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, code);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, calls);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, comparison);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, player);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, running);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, comparing);
    gtk_widget_class_bind_template_callback(widget_class, on_choice_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_method_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_shape_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_square_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_step_chosen);
    gtk_widget_class_bind_template_callback(widget_class, show_step);
}

static void
qd_queens_watcher_init(QdQueensWatcher *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (QdMethod method = 0; method < QD_N_METHODS; method++)
        gtk_string_list_append(self->methods, _(qd_method_traits(method)->title));
    qd_watch_player_set_up(self->player, self->running);
    qd_watch_comparison_set_up(self->comparison, self->comparing);
    qd_follow_counting(self, G_CALLBACK(show_step));
}
