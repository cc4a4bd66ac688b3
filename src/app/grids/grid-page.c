/* Showing the verdicts on a grid, and choosing among them. */
#include "app/grids/grid-page.h"

#include "app/grids/format-menu.h"
#include "app/grids/playback.h"
#include "app/grids/verdict-row.h"
#include "app/preferences.h"
#include "pictures/grid.h"
#include "render/cleanup.h"

struct _QdGridPage {
    GtkBox parent;
    QdGridEditor *editor;
    GtkLabel *title;
    GtkLabel *subtitle;
    QdGridList *grid_list;
    QdPuzzleOffer *offer;
    GtkWidget *blank;
    GtkListBox *verdicts;
    GtkButton *remedy;
    QdPlayback *playback;
    GtkLabel *notes;
    GMenu *copy_formats;
    GMenu *save_formats;

    QdGridItem *item; /* the one that `survey` is of */
    QdSurvey *survey;
    const QdCheck *chosen;
    bool follows_lead; /* the user has not chosen a verdict */
    bool filling;      /* the verdicts are being set, and their selection is not the user's */
};

G_DEFINE_FINAL_TYPE(QdGridPage, qd_grid_page, GTK_TYPE_BOX)

QdGridEditor *
qd_grid_page_get_editor(QdGridPage *self)
{
    return self->editor;
}

QdGridList *
qd_grid_page_get_list(QdGridPage *self)
{
    return self->grid_list;
}

QdPuzzleOffer *
qd_grid_page_get_offer(QdGridPage *self)
{
    return self->offer;
}

QdGridItem *
qd_grid_page_get_item(QdGridPage *self)
{
    return self->item;
}

QdExpectation
qd_grid_page_get_expectation(QdGridPage *self)
{
    return self->chosen != NULL ? self->chosen->expectation : QD_EXPECT_ANYTHING;
}

const QdRemedy *
qd_grid_page_get_remedy(QdGridPage *self)
{
    /* A grid that was made cannot be read in another way. */
    if (self->item == NULL || qd_grid_list_get_source(self->grid_list)->made != NULL)
        return NULL;
    const QdFinding *finding = qd_survey_find(self->survey, self->chosen)->finding;
    return finding != NULL ? finding->remedy : NULL;
}

QdPicture *
qd_grid_page_make_picture(QdGridPage *self, QdError *error)
{
    if (self->survey == NULL) {
        qd_fail(error, QD_ERROR_INVALID, _("open a grid first"));
        return NULL;
    }
    const QdVerdict *verdict = qd_survey_find(self->survey, self->chosen);
    const bool is_checked = verdict->grid != NULL && !self->survey->is_blank;
    const QdGrid *grid = is_checked ? verdict->grid : self->survey->verdicts[0].grid;
    g_autoptr(QdPicture) picture =
        qd_picture_of_grid(grid, is_checked ? verdict->check : NULL, verdict->finding, error);
    return picture != NULL && qd_picture_label_grid(picture, grid, qd_preferred_counting(), error)
               ? g_steal_pointer(&picture)
               : NULL;
}

static void
show_heading(QdGridPage *self, const QdGrid *grid)
{
    g_autofree char *notes = qd_join_notes(grid);
    const bool unsaved = qd_grid_item_is_unsaved(self->item);
    g_autofree char *shape = g_strdup_printf(unsaved ? _("%d × %d, edited") : _("%d × %d"),
                                             grid->n_rows, grid->n_columns);
    gtk_label_set_text(self->title, self->item->name);
    const guint count = qd_grid_list_get_count(self->grid_list);
    g_autofree char *among = g_strdup_printf(_("%s · %u of %u"), shape,
                                             qd_grid_list_get_position(self->grid_list) + 1, count);
    gtk_label_set_text(self->subtitle, count > 1 ? among : shape);
    qd_label_show(self->notes, notes);
}

/* Shows the chosen verdict's reading of the grid, or the lead's if it has none. */
static void
show_chosen(QdGridPage *self, bool go_to_fault)
{
    const QdVerdict *verdict = qd_survey_find(self->survey, self->chosen);
    const QdGrid *grid = verdict->grid != NULL ? verdict->grid : self->survey->verdicts[0].grid;
    qd_playback_reset(self->playback, verdict->path_length);
    qd_grid_editor_show(self->editor, verdict, grid, go_to_fault);
    show_heading(self, grid);

    const QdRemedy *remedy = qd_grid_page_get_remedy(self);
    gtk_widget_set_visible(GTK_WIDGET(self->remedy), remedy != NULL);
    if (remedy != NULL)
        gtk_button_set_label(self->remedy, _(remedy->label));
}

static void
on_verdict_chosen(QdGridPage *self, GtkListBoxRow *row)
{
    if (self->filling || row == NULL || self->item == NULL)
        return;
    const int index = gtk_list_box_row_get_index(row);
    self->chosen = self->survey->verdicts[index].check;
    self->follows_lead = index == 0;
    qd_grid_editor_forget_typing(self->editor);
    show_chosen(self, true);
}

/* What holds of a blank grid, such as that it has no primes, is not worth saying. */
static void
show_verdicts(QdGridPage *self)
{
    const int count = self->survey->count;
    gtk_widget_set_visible(GTK_WIDGET(self->verdicts), !self->survey->is_blank);
    gtk_widget_set_visible(self->blank, self->survey->is_blank);
    self->filling = true;
    qd_verdict_list_resize(self->verdicts, count);
    for (int index = 0; index < count; index++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->verdicts, index);
        const QdVerdict *verdict = &self->survey->verdicts[index];
        qd_verdict_row_show(QD_VERDICT_ROW(gtk_list_box_row_get_child(row)), verdict, index == 0);
        if (verdict->check == self->chosen)
            gtk_list_box_select_row(self->verdicts, row);
    }
    self->filling = false;
}

void
qd_grid_page_follow_selection(QdGridPage *self)
{
    const bool is_selected = self->item == qd_grid_list_get_selected(self->grid_list);
    qd_grid_editor_set_item(self->editor, is_selected ? self->item : NULL);
}

void
qd_grid_page_forget_item(QdGridPage *self)
{
    g_clear_object(&self->item);
    qd_grid_editor_set_item(self->editor, NULL);
}

bool
qd_grid_page_show(QdGridPage *self, QdGridItem *item, QdSurvey *survey)
{
    const bool another = self->item == NULL || !g_str_equal(self->item->name, item->name);
    const bool edited = self->item == item;
    g_autoptr(QdSurvey) old = self->survey; /* the editor uses it until show_chosen() */
    self->survey = survey;
    g_set_object(&self->item, item);
    qd_grid_page_follow_selection(self);
    if (!edited)
        qd_grid_editor_forget_typing(self->editor);

    /* Someone who is editing keeps the verdict that they are working towards, unless the grid has
     * become another puzzle's solution or the check no longer fits it. */
    const QdVerdict *lead = &survey->verdicts[0];
    const bool solves = qd_verdict_is_solution(lead) && !qd_grid_editor_is_typing(self->editor);
    self->follows_lead |= another;
    if ((self->follows_lead && (!edited || solves)) || qd_survey_find(survey, self->chosen) == NULL)
        self->chosen = lead->check;

    qd_grid_item_summarise(item, survey);
    if (edited)
        qd_grid_editor_announce(self->editor, item->summary);
    qd_puzzle_offer_consider(self->offer, survey);
    show_verdicts(self);
    show_chosen(self, !edited);
    return another;
}

void
qd_grid_page_show_unreadable(QdGridPage *self, const QdGridItem *item)
{
    qd_grid_page_forget_item(self);
    qd_playback_reset(self->playback, 0);
    qd_grid_editor_forget_typing(self->editor);
    qd_grid_editor_show(self->editor, NULL, NULL, false);
    g_clear_pointer(&self->survey, qd_survey_free);
    qd_puzzle_offer_consider(self->offer, NULL);

    gtk_label_set_text(self->title, item != NULL ? item->name : "");
    gtk_label_set_text(self->subtitle, _("Cannot be read"));
    qd_label_show(self->notes, item != NULL ? item->summary : NULL);
    gtk_widget_hide(GTK_WIDGET(self->remedy));
    gtk_widget_hide(GTK_WIDGET(self->verdicts));
    gtk_widget_hide(self->blank);
}

/* A blank grid is there to be typed in. */
static gboolean
grab_focus(GtkWidget *widget)
{
    QdGridPage *self = QD_GRID_PAGE(widget);
    const QdGridSource *source = qd_grid_list_get_source(self->grid_list);
    if (gtk_widget_get_visible(self->blank) ||
        (source != NULL && source->made != NULL &&
         qd_grid_type(source->made, (QdCoord){0, 0}) == QD_VALUE_EMPTY))
        return gtk_widget_grab_focus(GTK_WIDGET(self->editor));
    GtkListBoxRow *verdict = gtk_list_box_get_selected_row(self->verdicts);
    return verdict != NULL && gtk_widget_grab_focus(GTK_WIDGET(verdict));
}

static void
finalize(GObject *object)
{
    QdGridPage *self = QD_GRID_PAGE(object);
    g_clear_object(&self->item);
    qd_survey_free(self->survey);
    G_OBJECT_CLASS(qd_grid_page_parent_class)->finalize(object);
}

static void
qd_grid_page_class_init(QdGridPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    g_type_ensure(QD_TYPE_GRID_EDITOR);
    g_type_ensure(QD_TYPE_GRID_LIST);
    g_type_ensure(QD_TYPE_PLAYBACK);
    g_type_ensure(QD_TYPE_PUZZLE_OFFER);

    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/grid-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, editor);
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, title);
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, subtitle);
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, grid_list);
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, offer);
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, blank);
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, verdicts);
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, remedy);
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, playback);
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, notes);
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, copy_formats);
    gtk_widget_class_bind_template_child(widget_class, QdGridPage, save_formats);
    gtk_widget_class_bind_template_callback(widget_class, on_verdict_chosen);
    gtk_widget_class_bind_template_callback(widget_class, qd_grid_editor_show_step);
}

static void
qd_grid_page_init(QdGridPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_format_menu_fill(self->copy_formats, "grids.copy-as");
    qd_format_menu_fill(self->save_formats, "grids.save-as");
}
