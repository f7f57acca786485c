/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/maze-gif.h"

#include "core/maze-error.h"
#include "core/maze-geometry.h"
#include "core/maze-limits.h"
#include "formats/maze-file.h"
#include "render/maze-color.h"

#include <gif_lib.h>
#include <math.h>
#include <string.h>

#define N_SLOTS 256

/* The slot of a pixel that stays as it was. */
#define UNCHANGED 0

/* A pixel of CAIRO_FORMAT_RGB24 has a byte that means nothing. */
#define COLOR_BITS 0xffffffU
#define NO_COLOR G_MAXUINT32

struct _MazeGif
{
  GifFileType *file;
  GByteArray *bytes;
  int width;
  int height;
  MazeColor *shown; /* the frames so far, one upon the other */
};

typedef struct
{
  MazeColor color;
  guint n_pixels;
  guint8 slot;
} Shade;

static int
append (GifFileType *file, const GifByteType *data, int size)
{
  g_byte_array_append (file->UserData, data, size);
  return size;
}

/* giflib has no call of its own for this extension. */
static gboolean
ask_to_repeat (GifFileType *file)
{
  static const char application[] = "NETSCAPE2.0";
  static const guint8 for_ever[] = { 1, 0, 0 };

  return EGifPutExtensionLeader (file, APPLICATION_EXT_FUNC_CODE) &&
         EGifPutExtensionBlock (file, sizeof application - 1, application) &&
         EGifPutExtensionBlock (file, sizeof for_ever, for_ever) && EGifPutExtensionTrailer (file);
}

MazeGif *
maze_gif_new (int width, int height, GError **error)
{
  g_autoptr (MazeGif) self = g_new0 (MazeGif, 1);
  gsize size = (gsize) width * height * sizeof (MazeColor);

  *self = (MazeGif){ NULL, g_byte_array_new (), width, height, g_malloc (size) };
  memset (self->shown, 0xff, size);
  self->file = EGifOpen (self->bytes, append, NULL);
  if (self->file != NULL)
    EGifSetGifVersion (self->file, TRUE);
  if (self->file != NULL && EGifPutScreenDesc (self->file, width, height, 8, 0, NULL) &&
      ask_to_repeat (self->file))
    return g_steal_pointer (&self);

  maze_fail_out_of_memory (error);
  return NULL;
}

void
maze_gif_free (MazeGif *self)
{
  if (self->file != NULL)
    EGifCloseFile (self->file, NULL);
  g_clear_pointer (&self->bytes, g_byte_array_unref);
  g_free (self->shown);
  g_free (self);
}

/* Counts the changed pixels of each colour into shades, and returns the area that holds them. */
static MazeArea
find_changes (const MazeGif *self, const MazeColor *pixels, GHashTable *shades)
{
  MazeArea area = { { self->height, self->width } };
  const MazeColor *shown = self->shown;
  Shade *shade = NULL;

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      {
        MazeColor color = *pixels++ & COLOR_BITS;

        if (color == *shown++)
          continue;
        if (shade == NULL || shade->color != color)
          shade = g_hash_table_lookup (shades, GUINT_TO_POINTER (color));
        if (shade == NULL)
          {
            shade = g_memdup2 (&(Shade){ color }, sizeof (Shade));
            g_hash_table_insert (shades, GUINT_TO_POINTER (color), shade);
          }
        shade->n_pixels++;
        area = (MazeArea){ { MIN (area.first.row, y), MIN (area.first.column, x) },
                           { y + 1, MAX (area.end.column, x + 1) } };
      }

  /* A frame cannot be empty. */
  return shade != NULL ? area : (MazeArea){ .end = { 1, 1 } };
}

static int
compare_popularity (gconstpointer a, gconstpointer b)
{
  const Shade *first = a;
  const Shade *second = b;

  if (first->n_pixels != second->n_pixels)
    return first->n_pixels > second->n_pixels ? -1 : 1;
  return (int) first->color - (int) second->color;
}

static guint8
find_nearest (const GifColorType *slots, GifColorType color)
{
  int least = G_MAXINT;
  guint8 nearest = 0;

  for (int slot = UNCHANGED + 1; slot < N_SLOTS; slot++)
    {
      int red = slots[slot].Red - color.Red;
      int green = slots[slot].Green - color.Green;
      int blue = slots[slot].Blue - color.Blue;
      int distance = red * red + green * green + blue * blue;

      if (distance < least)
        {
          least = distance;
          nearest = slot;
        }
    }
  return nearest;
}

/* The commonest colours are kept exactly, so that flat areas match from frame to frame. The rest
 * lie on smoothed edges, where the nearest will do. */
static void
choose_slots (GHashTable *shades, GifColorType *slots)
{
  g_autoptr (GList) sorted = g_list_sort (g_hash_table_get_values (shades), compare_popularity);
  int slot = UNCHANGED + 1;

  for (const GList *link = sorted; link != NULL; link = link->next, slot++)
    {
      Shade *shade = link->data;
      GifColorType color = { shade->color >> 16, shade->color >> 8 & 0xff, shade->color & 0xff };

      if (slot < N_SLOTS)
        slots[slot] = color;
      shade->slot = slot < N_SLOTS ? slot : find_nearest (slots, color);
    }
}

static gboolean
put_pixels (MazeGif *self, const MazeColor *pixels, MazeArea area, GHashTable *shades)
{
  int width = maze_area_get_columns (area);
  g_autofree GifPixelType *line = g_malloc (width);
  const Shade *shade = &(Shade){ NO_COLOR };

  for (int y = area.first.row; y < area.end.row; y++)
    {
      gsize at = (gsize) y * self->width + area.first.column;

      for (int x = 0; x < width; x++, at++)
        {
          MazeColor color = pixels[at] & COLOR_BITS;
          gboolean has_changed = color != self->shown[at];

          if (has_changed && shade->color != color)
            shade = g_hash_table_lookup (shades, GUINT_TO_POINTER (color));
          line[x] = has_changed ? shade->slot : UNCHANGED;
          self->shown[at] = color;
        }
      if (!EGifPutLine (self->file, line, width))
        return FALSE;
    }
  return TRUE;
}

static gboolean
put_delay (GifFileType *file, double seconds)
{
  GraphicsControlBlock control = { DISPOSE_DO_NOT, FALSE, (int) lround (seconds * 100), UNCHANGED };
  GifByteType packed[4];

  return EGifPutExtension (file, GRAPHICS_EXT_FUNC_CODE,
                           (int) EGifGCBToExtension (&control, packed), packed);
}

gboolean
maze_gif_add (MazeGif *self, cairo_surface_t *frame, double seconds, GError **error)
{
  const MazeColor *pixels = (const MazeColor *) (gpointer) cairo_image_surface_get_data (frame);
  g_autoptr (GHashTable) shades = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  MazeArea area = find_changes (self, pixels, shades);
  GifColorType slots[N_SLOTS] = { { 0 } };
  int n_bits = MIN (GifBitSize ((int) g_hash_table_size (shades) + 1), 8);

  choose_slots (shades, slots);
  if (!put_delay (self->file, seconds) ||
      !EGifPutImageDesc (self->file, area.first.column, area.first.row,
                         maze_area_get_columns (area), maze_area_get_rows (area), FALSE,
                         &(ColorMapObject){ 1 << n_bits, n_bits, FALSE, slots }) ||
      !put_pixels (self, pixels, area, shades))
    return maze_fail_out_of_memory (error);
  return self->bytes->len <= MAZE_MAX_FILE_BYTES || maze_fail_file_too_large (error);
}

GBytes *
maze_gif_finish (MazeGif *self)
{
  EGifCloseFile (g_steal_pointer (&self->file), NULL);
  return g_byte_array_free_to_bytes (g_steal_pointer (&self->bytes));
}
