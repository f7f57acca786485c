/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"

/* The .maze file of a document. The same maze always gives the same bytes. */
GBytes *maze_format_write (const MazeDocument *document);
