/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-reading.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  test_check_reading (data, size, (guint) size);
  return 0;
}
