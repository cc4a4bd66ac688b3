/* Getting to a game: from its card, from its automatic save, from a file or from the clipboard. */
#include "app/games/games-view.h"

#include "app/games/card.h"
#include "app/games/new-game.h"
#include "app/games/play/play-view.h"
#include "app/games/record-list.h"
#include "app/games/set-up/editor-window.h"
#include "app/widgets/activity.h"
#include "app/widgets/banner.h"
#include "app/widgets/file-chooser.h"
#include "app/widgets/picture-source.h"
#include "games/players.h"
#include "games/script.h"
#include "host/files.h"

struct _QdGamesView {
    AdwBin parent;
    QdBanner *banner;
    GtkStack *stack;
    GtkWidget *cards_page;
    GtkFlowBox *cards;
    GMenu *games_to_set_up;
    QdRecordList *list;
    QdPlayView *play;
    QdActivity *activity;
    QdAutosave *autosave;
    int index; /* in the list, of the game that was last chosen */
};

static void implement_picture_source(QdPictureSourceInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(QdGamesView, qd_games_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(QD_TYPE_PICTURE_SOURCE,
                                                    implement_picture_source))

/* NULL past the last. */
static QdGameCard *
card_at(QdGamesView *self, int index)
{
    GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(self->cards, index);
    return child != NULL ? QD_GAME_CARD(gtk_flow_box_child_get_child(child)) : NULL;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    QdGamesView *self = QD_GAMES_VIEW(widget);
    GtkWidget *page = gtk_stack_get_visible_child(self->stack);
    return gtk_widget_grab_focus(page == self->cards_page ? GTK_WIDGET(card_at(self, 0)) : page);
}

static void
show_page(QdGamesView *self, gpointer page)
{
    if (page != self->play)
        qd_play_view_close(self->play);
    gtk_stack_set_visible_child(self->stack, page);
    qd_hide_other_pages(page);
    qd_widget_name(gtk_stack_get_page(self->stack, page),
                   page == self->play ? _(qd_play_view_get_record(self->play)->game->title)
                                      : _("Games"));
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void
play(QdGamesView *self, QdRecord *record, QdOrigin origin)
{
    qd_play_view_start(self->play, record, origin, self->autosave);
    show_page(self, self->play);
}

/* The game of this kind that is under way, or NULL. */
static QdRecord *
fetch(QdGamesView *self, const QdGame *game)
{
    g_autoptr(QdRecord) record = NULL;
    QdError error;
    if (!qd_autosave_load(self->autosave, game, &record, &error))
        qd_banner_show_error(self->banner, NULL, &error);
    return record != NULL && qd_record_is_under_way(record) ? g_steal_pointer(&record) : NULL;
}

static void
show_cards(gpointer view, gpointer data G_GNUC_UNUSED)
{
    QdGamesView *self = view;
    show_page(self, self->cards_page);
    qd_record_list_set(self->list, NULL, "");
    for (int i = 0; card_at(self, i) != NULL; i++) {
        g_autoptr(QdRecord) record = fetch(self, qd_game_card_get_game(card_at(self, i)));
        qd_game_card_set_in_progress(card_at(self, i), record != NULL);
    }
}

static void
go_back(gpointer view, gpointer data G_GNUC_UNUSED)
{
    QdGamesView *self = view;
    if (qd_record_list_get(self->list) != NULL && qd_play_view_get_record(self->play) != NULL)
        show_page(self, self->list);
    else
        show_cards(self, NULL);
}

static void
on_new_game(gpointer view, QdRecord *record)
{
    play(view, record, QD_ORIGIN_NEW);
}

static void
on_card_clicked(QdGamesView *self, QdGameCard *card)
{
    const QdGame *game = qd_game_card_get_game(card);
    QdRecord *record = fetch(self, game);
    if (record != NULL)
        play(self, record, QD_ORIGIN_AUTOSAVE);
    else
        qd_ask_for_game(self, game, NULL, false, on_new_game);
}

static void
restore(gpointer view, gpointer data G_GNUC_UNUSED)
{
    QdGamesView *self = view;
    const QdRecord *current = qd_play_view_get_record(self->play);
    const QdGame *game = current != NULL ? current->game : qd_autosave_latest(self->autosave);
    qd_play_view_pause(self->play);
    QdRecord *record = NULL;
    QdError error;
    if (game != NULL && qd_autosave_swap_back(self->autosave, game) &&
        !qd_autosave_load(self->autosave, game, &record, &error))
        qd_banner_show_error(self->banner, NULL, &error);
    if (record != NULL)
        play(self, record, QD_ORIGIN_AUTOSAVE);
}

/* Leaving the game on show */

bool
qd_games_view_has_unsaved_game(QdGamesView *self)
{
    return qd_autosaver_is_unsaved(qd_play_view_get_autosaver(self->play));
}

void
qd_games_view_ask_to_discard(QdGamesView *self, void (*discard)(gpointer view, gpointer data))
{
    qd_autosaver_ask_to_leave(qd_play_view_get_autosaver(self->play), self, discard, NULL, NULL);
}

static void
leave_for_cards(gpointer view)
{
    qd_games_view_ask_to_discard(view, show_cards);
}

static void
leave_to_go_back(gpointer view)
{
    qd_games_view_ask_to_discard(view, go_back);
}

static void
leave_to_restore(gpointer view)
{
    qd_games_view_ask_to_discard(view, restore);
}

/* Setting up a position */

static void
analyse_position(gpointer view, QdRecord *record)
{
    QdGamesView *self = view;
    play(self, record, QD_ORIGIN_OPENED);
    qd_play_view_analyse(self->play);
}

static void
edit_position(QdGamesView *self, QdEditor *editor, const QdError *error)
{
    if (editor != NULL)
        qd_edit_position(self, editor, on_new_game, analyse_position);
    else
        qd_banner_show_error(self->banner, NULL, error);
}

static void
set_up_new_position(GtkWidget *view, const char *action G_GNUC_UNUSED, GVariant *index)
{
    QdError error;
    const QdGame *game = qd_game_at(g_variant_get_int32(index));
    if (game != NULL)
        edit_position(QD_GAMES_VIEW(view), qd_editor_new(game, &error), &error);
}

static void
set_up_shown_position(gpointer view, gpointer data G_GNUC_UNUSED)
{
    QdGamesView *self = view;
    const QdRecord *record = qd_play_view_get_record(self->play);
    QdError error;
    if (record == NULL)
        return;
    qd_play_view_pause(self->play);
    const QdNode *shown = qd_play_model_get_shown(qd_play_view_get_model(self->play));
    edit_position(self, qd_editor_new_from(record, shown, &error), &error);
}

static void
leave_to_set_up(gpointer view)
{
    qd_games_view_ask_to_discard(view, set_up_shown_position);
}

/* Opening */

static bool
open_game(QdGamesView *self, QdGameFile *file, int index, const char *name)
{
    const QdRecordFile *records = file->records;
    QdError error;
    g_auto(QdBuffer) remarks = {0};
    QdRecord *record = qd_record_file_read_match(records, index, &remarks, &error);
    if (record == NULL) {
        qd_banner_show_error(self->banner, name, &error);
        return false;
    }
    QdSlot *slot = file->path != NULL ? qd_slot_new_in_place(file, index, record, NULL) : NULL;
    if (records->format != &qd_own_format)
        record->seed = qd_host_fresh_seed();
    play(self, record, QD_ORIGIN_OPENED);
    qd_file_saver_set_slot(qd_play_view_get_file_saver(self->play), slot);

    QdSpan all = qd_buffer_span(&remarks);
    const QdSpan first = qd_take_line(&all);
    qd_banner_hide(self->banner);
    if (!qd_span_is_empty(first))
        qd_banner_show(self->banner,
                       qd_phrase("%s, %.*s", name, (int)qd_span_length(first), first.start).text,
                       NULL, NULL);
    return true;
}

/* A game that cannot be read is counted too, so that the next step goes past it. */
static void
on_game_chosen(QdGamesView *self, int index)
{
    QdGameFile *file = qd_record_list_get(self->list);
    self->index = index;
    open_game(self, file, index, qd_record_list_get_name(self->list));
    qd_collection_bar_show(qd_play_view_get_collection_bar(self->play), index,
                           file->records->count);
}

static void
turn_to_game(gpointer view, gpointer offset)
{
    QdGamesView *self = view;
    const QdGameFile *file = qd_record_list_get(self->list);
    const int index = self->index + GPOINTER_TO_INT(offset);
    g_autoptr(GtkWidget) focus = qd_get_focus_within(qd_play_view_get_collection_bar(self->play));
    if (file != NULL && index >= 0 && index < file->records->count)
        on_game_chosen(self, index);
    if (focus != NULL)
        gtk_widget_grab_focus(focus);
}

static void
on_turned(QdGamesView *self, int offset)
{
    qd_autosaver_ask_to_leave(qd_play_view_get_autosaver(self->play), self, turn_to_game,
                              GINT_TO_POINTER(offset), NULL);
}

/* The list follows its file, so that a game which is chosen again is the one that was saved. */
static void
on_game_saved(QdGamesView *self, QdGameFile *file)
{
    const QdGameFile *listed = qd_record_list_get(self->list);
    if (listed != NULL && qd_host_is_same_file(listed->path, file->path))
        qd_record_list_update(self->list, file->records != NULL ? file : NULL);
}

typedef struct {
    char *path; /* or else `text` */
    char *text;
    QdGameFile *file;
} Opening;

static bool
read_record(gpointer data, const QdProgress *progress, QdError *error)
{
    Opening *opening = data;
    if (opening->path != NULL) {
        opening->file = qd_game_file_open(opening->path, progress, error);
    } else {
        QdRecordFile *records = qd_record_file_open(qd_span(opening->text), NULL, error);
        opening->file =
            records != NULL ? qd_game_file_new(NULL, g_bytes_new(NULL, 0), records) : NULL;
    }
    return opening->file != NULL;
}

static void
on_record_read(gpointer view, gpointer data, const QdError *error)
{
    QdGamesView *self = view;
    Opening *opening = data;
    g_autofree char *name = opening->path != NULL ? g_filename_display_basename(opening->path)
                                                  : g_strdup(_("Pasted text"));
    if (error != NULL) {
        qd_banner_show_error(self->banner, name, error);
    } else if (opening->file->records->count > 1) {
        qd_banner_hide(self->banner);
        qd_record_list_set(self->list, opening->file, name);
        show_page(self, self->list);
    } else if (open_game(self, opening->file, 0, name)) {
        qd_record_list_set(self->list, NULL, "");
    }
}

static void
free_opening(gpointer data)
{
    Opening *opening = data;
    g_free(opening->path);
    g_free(opening->text);
    qd_game_file_unref(opening->file);
    g_free(opening);
}

static void
open_record(QdGamesView *self, const char *path, const char *text)
{
    static const QdJob job = {N_("Reading…"), read_record, on_record_read, free_opening};
    qd_activity_run(self->activity, &job, self,
                    g_memdup2(&(Opening){g_strdup(path), g_strdup(text), NULL}, sizeof(Opening)));
}

static void
open_path(gpointer view, gpointer path)
{
    open_record(view, path, NULL);
}

void
qd_games_view_open(QdGamesView *self, const char *path)
{
    qd_autosaver_ask_to_leave(qd_play_view_get_autosaver(self->play), self, open_path,
                              g_strdup(path), g_free);
}

static void
open_text(gpointer view, gpointer data)
{
    QdGamesView *self = view;
    const char *text = data;
    if (qd_is_record_file(qd_span(text), NULL)) {
        open_record(self, NULL, text);
        return;
    }
    QdError error;
    QdRecord *record = qd_record_from_pasted(qd_play_view_get_record(self->play), text, &error);
    if (record == NULL) {
        qd_banner_show_error(self->banner, _("Pasted text"), &error);
        return;
    }
    record->seed = qd_host_fresh_seed();
    qd_banner_hide(self->banner);
    play(self, record, QD_ORIGIN_OPENED);
}

void
qd_games_view_open_text(QdGamesView *self, const char *text)
{
    qd_autosaver_ask_to_leave(qd_play_view_get_autosaver(self->play), self, open_text,
                              g_strdup(text), g_free);
}

static void
on_file_chosen(gpointer view, const char *const *paths)
{
    qd_games_view_open(view, paths[0]);
}

static void
choose_file(gpointer view)
{
    qd_choose_to_open(view, _("Open Game"), QD_CHOOSE_FILE, on_file_chosen);
}

static const QdAction actions[] = {
    {"games.back", leave_to_go_back, "<Alt>Up"},
    {"games.cards", leave_for_cards, NULL},
    {"games.open", choose_file, NULL},
    {"games.restore", leave_to_restore, NULL},
    {"games.set-up", leave_to_set_up, "<Control><Shift>e"},
    {0},
};

static void
dispose(GObject *object)
{
    QdGamesView *self = QD_GAMES_VIEW(object);
    if (self->autosave != NULL)
        qd_play_view_close(self->play);
    g_clear_pointer(&self->autosave, qd_autosave_free);
    G_OBJECT_CLASS(qd_games_view_parent_class)->dispose(object);
}

static QdPicture *
make_picture(QdPictureSource *source, QdError *error)
{
    return qd_play_view_make_picture(QD_GAMES_VIEW(source)->play, error);
}

static char *
suggest_name(QdPictureSource *source)
{
    const QdRecord *record = qd_play_view_get_record(QD_GAMES_VIEW(source)->play);
    return g_strdup(record != NULL ? _(record->game->title) : _("Games"));
}

static void
implement_picture_source(QdPictureSourceInterface *interface)
{
    interface->make_picture = make_picture;
    interface->suggest_name = suggest_name;
}

static void
qd_games_view_class_init(QdGamesViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    qd_class_install_actions(widget_class, actions);
    gtk_widget_class_install_action(widget_class, "games.set-up-new", "i", set_up_new_position);

    g_type_ensure(QD_TYPE_PLAY_VIEW);
    g_type_ensure(QD_TYPE_RECORD_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/games-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdGamesView, banner);
    gtk_widget_class_bind_template_child(widget_class, QdGamesView, stack);
    gtk_widget_class_bind_template_child(widget_class, QdGamesView, cards_page);
    gtk_widget_class_bind_template_child(widget_class, QdGamesView, cards);
    gtk_widget_class_bind_template_child(widget_class, QdGamesView, games_to_set_up);
    gtk_widget_class_bind_template_child(widget_class, QdGamesView, list);
    gtk_widget_class_bind_template_child(widget_class, QdGamesView, play);
    gtk_widget_class_bind_template_child(widget_class, QdGamesView, activity);
    gtk_widget_class_bind_template_callback(widget_class, on_game_chosen);
}

static void
qd_games_view_init(QdGamesView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_widget_add_shortcuts(self, actions);
    g_signal_connect_swapped(qd_play_view_get_file_saver(self->play), "saved",
                             G_CALLBACK(on_game_saved), self);
    g_signal_connect_swapped(qd_play_view_get_collection_bar(self->play), "turned",
                             G_CALLBACK(on_turned), self);
    self->autosave = qd_autosave_new("games");
    for (int i = 0; qd_game_at(i) != NULL; i++) {
        QdGameCard *card = qd_game_card_new(qd_game_at(i));
        gtk_flow_box_append(self->cards,
                            g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL));
        g_signal_connect_swapped(card, "clicked", G_CALLBACK(on_card_clicked), self);
        g_menu_append(self->games_to_set_up, _(qd_game_at(i)->title),
                      qd_phrase("games.set-up-new(%d)", i).text);
    }

    /* The game that was last under way comes back by itself. */
    const QdGame *latest = qd_autosave_latest(self->autosave);
    QdRecord *record = latest != NULL ? fetch(self, latest) : NULL;
    if (record != NULL)
        play(self, record, QD_ORIGIN_AUTOSAVE);
    else
        show_cards(self, NULL);
}
