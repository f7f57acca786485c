/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-facts.h"
#include "marking/maze-marker.h"
#include "model/analysis/maze-analysis.h"
#include "render/maze-scene.h"

/* Facts about the maze. Its properties ask for more: "distances"; and the marking of an "answer",
 * which may "count-from-zero". One with several paths is marked as a list of all, if it
 * "lists-all". */
#define MAZE_TYPE_FACTS_REPORT (maze_facts_report_get_type ())
G_DECLARE_FINAL_TYPE (MazeFactsReport, maze_facts_report, MAZE, FACTS_REPORT, MazeAnalysis)

typedef struct
{
  MazeFacts facts;
  double difficulty;
  guint shortest_steps; /* 0 for no path */

  /* Only if they were asked for. */
  guint32 *distances; /* as maze_distances_measure() gives them */
  guint8 *tints;
  guint greatest_distance;
  MazeVerdict *verdict;
} MazeFindings;

/* NULL until they are known. */
const MazeFindings *maze_facts_report_get_findings (MazeFactsReport *self);

void maze_facts_report_fill_scene (MazeFactsReport *self, MazeScene *scene);

/* The answer alone, which may go over a search. */
void maze_facts_report_draw_answer (MazeFactsReport *self, MazeScene *scene);
