/* Lays out three children: a player's bar, a bin with the area, and the other player's bar. The
 * bars keep to the edges of the board, however much room there is. */
#pragma once

#include <gtk/gtk.h>

#define QD_TYPE_PLAY_LAYOUT (qd_play_layout_get_type())
G_DECLARE_FINAL_TYPE(QdPlayLayout, qd_play_layout, QD, PLAY_LAYOUT, GtkLayoutManager)
