/* A button for each move, with the piece that the move leaves on its square. */
#include "app/games/play/choice-popover.h"

#include "app/games/game-pieces.h"

enum {
    PIECE_SIZE = 52
};

struct _QdChoicePopover {
    GtkPopover parent;
    GtkBox *buttons;
    const QdMove *chosen; /* its button owns it */
    guint answerer;
};

G_DEFINE_FINAL_TYPE(QdChoicePopover, qd_choice_popover, GTK_TYPE_POPOVER)

static void
on_clicked(QdChoicePopover *self, GObject *button)
{
    self->chosen = g_object_get_data(button, "move");
    gtk_popover_popdown(GTK_POPOVER(self));
}

static gboolean
answer(gpointer data)
{
    QdChoicePopover *self = data;
    self->answerer = 0;
    g_signal_emit_by_name(self, "answered", self->chosen);
    return G_SOURCE_REMOVE;
}

/* The answer waits, because a popover that is removed during an event keeps its grab for ever. */
static void
on_closed(QdChoicePopover *self)
{
    if (self->answerer == 0)
        self->answerer = g_idle_add(answer, self);
}

static void
add_button(QdChoicePopover *self, const QdDraft *draft, const QdMove *move)
{
    const QdSpot spot = qd_draft_foresee(draft, move);
    QdPieceRow *piece = g_object_new(QD_TYPE_PIECE_ROW, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", piece, "has-frame", FALSE, NULL);
    g_autofree char *name = qd_capitalise(_(draft->game->pieces[spot.kind].name[spot.side]));
    qd_piece_row_clear(piece, PIECE_SIZE, 0);
    qd_piece_row_add_spot(piece, draft->game, spot);
    qd_widget_name(button, name);
    g_object_set_data_full(G_OBJECT(button), "move", g_memdup2(move, sizeof *move), g_free);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_box_append(self->buttons, button);
}

QdChoicePopover *
qd_choice_popover_open(GtkWidget *parent, graphene_rect_t square, const QdDraft *draft,
                       const QdMove *moves, int count)
{
    const GdkRectangle target = {(int)square.origin.x, (int)square.origin.y, (int)square.size.width,
                                 (int)square.size.height};
    QdChoicePopover *self = g_object_new(QD_TYPE_CHOICE_POPOVER, "pointing-to", &target, NULL);
    for (int i = 0; i < count; i++)
        add_button(self, draft, &moves[i]);
    qd_widget_name(self, _(draft->game->phrases.choice));
    gtk_widget_set_parent(GTK_WIDGET(self), parent);
    gtk_popover_popup(GTK_POPOVER(self));
    return self;
}

void
qd_choice_popover_remove(QdChoicePopover *self)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    g_clear_handle_id(&self->answerer, g_source_remove);
    gtk_widget_unparent(GTK_WIDGET(self));
}

static void
qd_choice_popover_class_init(QdChoicePopoverClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_signal_new("answered", QD_TYPE_CHOICE_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/choice-popover.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdChoicePopover, buttons);
    gtk_widget_class_bind_template_callback(widget_class, on_closed);
}

static void
qd_choice_popover_init(QdChoicePopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
