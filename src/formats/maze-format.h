/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"
#include "formats/maze-tile-text.h"

/* Reads a .maze file or a bare grid, whole or not at all. symbols may be NULL. If format is given,
 * it is set to the name of what was found. An error names the line. */
MazeDocument *maze_format_read (GBytes *bytes, const MazeSymbols *symbols, const char **format,
                                GError **error);

/* The .maze file of a document. The same maze always gives the same bytes. */
GBytes *maze_format_write (const MazeDocument *document);
