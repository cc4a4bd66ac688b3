/* The page that offers to open a grid, with some examples. */
#pragma once

#include "app/widgets/widgets.h"

#define QD_TYPE_START_PAGE (qd_start_page_get_type())
G_DECLARE_FINAL_TYPE(QdStartPage, qd_start_page, QD, START_PAGE, AdwBin)
