/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/maze-document.h"

/* What must hold whatever the bytes are: a refusal has a message that can be shown, and a maze
 * survives being saved and opened. choice picks the hints. Returns whether a maze was read. */
gboolean test_check_reading (const guint8 *data, gsize size, guint choice);
