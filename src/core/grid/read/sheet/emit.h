/* From a sheet's frames to the reader. */
#pragma once

#include "grid/read/sheet/frame.h"

/* Makes the grids, passing over frames without rows. */
bool qd_emit_frames(QdSheet *sheet, const QdGridFrame *frames, int count);
