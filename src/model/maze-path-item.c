/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-path-item.h"

struct _MazePathItem
{
  GObject parent_instance;

  MazeRoute *route;
  mpz_t number;
};

G_DEFINE_FINAL_TYPE (MazePathItem, maze_path_item, G_TYPE_OBJECT)

static void
maze_path_item_finalize (GObject *object)
{
  MazePathItem *self = MAZE_PATH_ITEM (object);

  maze_route_unref (self->route);
  mpz_clear (self->number);
  G_OBJECT_CLASS (maze_path_item_parent_class)->finalize (object);
}

static void
maze_path_item_class_init (MazePathItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_path_item_finalize;
}

static void
maze_path_item_init (MazePathItem *self)
{
}

MazePathItem *
maze_path_item_new (MazeRoute *route, const mpz_t number)
{
  MazePathItem *self = g_object_new (MAZE_TYPE_PATH_ITEM, NULL);

  self->route = maze_route_ref (route);
  mpz_init_set (self->number, number);
  return self;
}

MazeRoute *
maze_path_item_get_route (MazePathItem *self)
{
  return self->route;
}

mpz_srcptr
maze_path_item_get_number (MazePathItem *self)
{
  return self->number;
}

guint
maze_path_item_get_excess (MazePathItem *self)
{
  return self->route->steps - self->route->signposts->distances[MAZE_SOURCE];
}
