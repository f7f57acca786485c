/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-error.h"

G_DEFINE_QUARK (maze - error - quark, maze_error)
