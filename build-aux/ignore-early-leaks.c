/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For windows under AddressSanitizer. GLib lets go of its first table of quarks, on purpose, once
 * 2,048 have filled it, which takes only a few dialogs. No suppression can single that out, so what
 * the libraries allocate before main() counts as no leak. */

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */
void __lsan_disable (void);
void __lsan_enable (void);
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

static void (*ignore_leaks) (void)
    __attribute__ ((section (".preinit_array"), used)) = __lsan_disable;

__attribute__ ((constructor)) static void
heed_leaks (void)
{
  __lsan_enable ();
}
