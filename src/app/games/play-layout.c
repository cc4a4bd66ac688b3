/* A board between its players. */
#include "app/games/play-layout.h"

#include "app/games/board/play-area.h"

struct _QdPlayLayout {
    GtkLayoutManager parent;
};

G_DEFINE_FINAL_TYPE(QdPlayLayout, qd_play_layout, GTK_TYPE_LAYOUT_MANAGER)

static void
measure(GtkLayoutManager *manager G_GNUC_UNUSED, GtkWidget *widget, GtkOrientation orientation,
        int for_size G_GNUC_UNUSED, int *minimum, int *natural, int *minimum_baseline,
        int *natural_baseline)
{
    *minimum = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        const int least = qd_widget_minimum(child, orientation);
        *minimum =
            orientation == GTK_ORIENTATION_VERTICAL ? *minimum + least : MAX(*minimum, least);
    }
    *natural = *minimum;
    *minimum_baseline = *natural_baseline = -1;
}

static void
allocate(GtkLayoutManager *manager G_GNUC_UNUSED, GtkWidget *widget, int width, int height,
         int baseline G_GNUC_UNUSED)
{
    GtkWidget *far = gtk_widget_get_first_child(widget);
    GtkWidget *bin = gtk_widget_get_next_sibling(far);
    GtkWidget *near = gtk_widget_get_last_child(widget);
    GtkWidget *area = adw_bin_get_child(ADW_BIN(bin));
    const int bar = MAX(qd_widget_minimum(far, GTK_ORIENTATION_VERTICAL),
                        qd_widget_minimum(near, GTK_ORIENTATION_VERTICAL));
    int board_width = width;
    int board_height = height - 2 * bar;
    int indent = 0;
    if (area != NULL)
        qd_play_area_fit(QD_PLAY_AREA(area), &board_width, &board_height, &indent);

    enum {
        COMFORTABLE_BAR = 320
    };
    const int bar_width = MAX(MIN(MAX(board_width - 2 * indent, COMFORTABLE_BAR), width),
                              MAX(qd_widget_minimum(far, GTK_ORIENTATION_HORIZONTAL),
                                  qd_widget_minimum(near, GTK_ORIENTATION_HORIZONTAL)));
    const int top = (height - board_height) / 2;
    qd_widget_allocate(far, (width - bar_width) / 2, top - bar, bar_width, bar);
    qd_widget_allocate(bin, (width - board_width) / 2, top, board_width, board_height);
    qd_widget_allocate(near, (width - bar_width) / 2, top + board_height, bar_width, bar);
}

static void
qd_play_layout_class_init(QdPlayLayoutClass *class)
{
    GTK_LAYOUT_MANAGER_CLASS(class)->allocate = allocate;
    GTK_LAYOUT_MANAGER_CLASS(class)->measure = measure;
}

static void
qd_play_layout_init(QdPlayLayout *self G_GNUC_UNUSED)
{
}
