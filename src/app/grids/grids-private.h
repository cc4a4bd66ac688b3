/* What the files of the Grids view share. */
#pragma once

#include "app/grids/grids-view.h"
#include "app/grids/product-page.h"
#include "app/grids/source.h"
#include "app/grids/watcher.h"
#include "app/widgets/activity.h"
#include "app/widgets/banner.h"
#include "app/widgets/table.h"

struct _QdGridsView {
    AdwBin parent;
    QdBanner *banner;
    QdActivity *loader;
    QdActivity *checker;
    QdActivity *saver;
    QdActivity *worker; /* copies, multiplies and makes */
    GtkWidget *page;    /* the one on show */
    GtkWidget *empty_page;
    GtkWidget *open_button;
    GtkWidget *grid_page;
    QdProductPage *product_page;
    QdTable *table;
    GtkLabel *cell_name;
    GtkEditable *cell_entry;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkWidget *list_frame;
    GtkListView *list;
    GtkListBox *verdicts;
    GtkButton *remedy;
    GtkWidget *playback;
    GtkButton *play;
    GtkAdjustment *step;
    GtkLabel *notes;

    QdGridSource *source;  /* of the items */
    QdGridSource *refused; /* a later one that could not be read, for "Read As" to try again */
    QdGridFile *refused_file;
    GListStore *items;
    GtkSingleSelection *selection;
    QdWatcher *watcher;

    QdGridItem *item; /* the one that `survey` is of */
    QdSurvey *survey;
    const QdCheck *chosen;
    bool follows_lead;  /* the user has not chosen a verdict */
    GHashTable *faults; /* the chosen verdict's cells */
    bool typing;        /* the entry holds an edit of the cursor's cell */
    bool mistyped;      /* the entry holds text that no cell can take */
    bool showing;       /* widgets are being set, and their signals are not the user's */
    guint playback_timer;
};

#define CHOSEN(self) qd_survey_find((self)->survey, (self)->chosen)

static inline const QdGrid *
qd_grids_view_shown(const QdGridsView *self)
{
    if (self->survey == NULL)
        return NULL;
    return CHOSEN(self)->grid != NULL ? CHOSEN(self)->grid : self->survey->verdicts[0].grid;
}

/* The list keeps the reference. */
static inline QdGridItem *
qd_grids_view_item_at(QdGridsView *self, guint position)
{
    g_autoptr(QdGridItem) item = g_list_model_get_item(G_LIST_MODEL(self->items), position);
    return item;
}

/* The product, or else the grid with its edits, or else NULL. */
static inline QdGridItem *
qd_grids_view_ref_shown_item(QdGridsView *self)
{
    if (self->page != GTK_WIDGET(self->product_page))
        return self->item != NULL ? g_object_ref(self->item) : NULL;
    g_autoptr(QdGridFile) nowhere = qd_grid_file_new("", NULL, NULL, NULL);
    return qd_grid_item_new_made(nowhere, qd_product_page_get_product(self->product_page));
}

/* grids-view.c */
void qd_grids_view_show_page(QdGridsView *self, gpointer page);

/* opening.c. Takes `source`; with `same`, it is another reading of what is on show. */
void qd_grids_view_load_if_confirmed(QdGridsView *self, QdGridSource *source, bool same);
void qd_grids_view_reload(gpointer view);
void qd_grids_view_read_as(gpointer view);
void qd_grids_view_apply_remedy(gpointer view);
gboolean qd_grids_view_on_files_changed(gpointer view);

/* saving.c */
void qd_grids_view_choose_to_save(gpointer view);

/* Does `action` once the edits, or `only` those to one file, have been saved or given up. */
void qd_grids_view_guard_edits(QdGridsView *self, QdGridFile *only,
                               void (*action)(gpointer view, gpointer data), gpointer data,
                               GDestroyNotify free_data);

/* verdicts.c */
void qd_grids_view_check(gpointer view);
void qd_grids_view_decorate(gpointer view, QdCoord cell, QdLook *look);
void qd_grids_view_on_verdict_chosen(QdGridsView *self, GtkListBoxRow *row);

/* editing.c */
void qd_grids_view_show_cell(QdGridsView *self);
void qd_grids_view_on_cursor_moved(QdGridsView *self);
void qd_grids_view_on_cell_activated(QdGridsView *self);
gboolean qd_grids_view_on_table_key(QdGridsView *self, guint keyval, guint keycode,
                                    GdkModifierType state);
gboolean qd_grids_view_on_entry_key(QdGridsView *self, guint keyval, guint keycode,
                                    GdkModifierType state);
void qd_grids_view_on_entry_changed(QdGridsView *self);
void qd_grids_view_on_entry_activated(QdGridsView *self);
void qd_grids_view_undo(gpointer view);
void qd_grids_view_redo(gpointer view);

/* playback.c */
void qd_grids_view_reset_playback(QdGridsView *self);
void qd_grids_view_toggle_playback(gpointer view);
void qd_grids_view_on_step_changed(QdGridsView *self);

/* results.c */
void qd_grids_view_copy(gpointer view);
void qd_grids_view_choose_factor(gpointer view);
void qd_grids_view_make(gpointer view);
