/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* Adds a signal with no arguments to a class. */
static inline guint
maze_signal_new (gpointer klass, const char *name)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

/* The same, with a sentence for people as its argument. */
static inline guint
maze_signal_new_with_text (gpointer klass, const char *name)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, G_TYPE_STRING);
}

/* Calls handler with listener as its first argument, for as long as both objects live. */
#define maze_listen(speaker, signal, handler, listener)                                            \
  g_signal_connect_object (speaker, signal, G_CALLBACK (handler), listener, G_CONNECT_SWAPPED)
