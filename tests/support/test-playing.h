/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-workspace.h"

#include "game/maze-planner.h"

/* In place of g_test_init() and g_test_run(): what games store goes to a folder of their own.
 * G_TEST_OPTION_ISOLATE_DIRS would do, but leaks. */
void test_init_playing (int *argc, char ***argv);
int test_run_playing (void);

/* A test that leaves nothing stored for the next. */
void test_add_playing (const char *path, GTestFunc test);

/* Enters Play mode, and waits for the game. */
MazePlay *test_play_in (MazeWorkspace *workspace);

/* In frames, as a window does. */
void test_pass_time (MazePlay *play, int milliseconds);

void test_tap (MazePlay *play, MazeKey key);
void test_assert_walked (MazePlay *play, const char *letters);

/* Follows the plan at its own pace, in a new game of the round. */
MazeGame *test_follow_plan (MazeRound *round, const MazePlan *plan);
