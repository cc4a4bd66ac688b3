/* From frames to grids. */
#pragma once

#include "grid/read/sheet/frame.h"

/* Makes one grid of `count` frames that stand side by side. With `may_use_up`, a large grid takes
 * the sheet's cells instead of copying them. */
QdGrid *qd_frames_to_grid(QdSheet *sheet, const QdGridFrame *frames, int count, bool may_use_up);
