/* The games' artwork, as the window uses it. */
#pragma once

#include "app/widgets/piece.h"
