/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/maze-commands.h"
#include "cli/maze-give-up.h"
#include "cli/maze-output.h"
#include "core/maze-setup.h"

#include <glib/gi18n.h>
#include <signal.h>

static const struct
{
  const char *name;
  const char *operand; /* nullable */
  const char *summary;
  MazeCommand *run;
} commands[] = {
  { "generate", NULL, N_ ("Make a maze"), maze_command_generate },
  { "info", N_ ("FILE"), N_ ("Describe a maze"), maze_command_info },
  { "solve", N_ ("FILE"), N_ ("Find one path"), maze_command_solve },
  { "paths", N_ ("FILE"), N_ ("List the paths, shortest first"), maze_command_paths },
  { "count", N_ ("FILE"), N_ ("Count the paths"), maze_command_count },
  { "check", N_ ("FILE"), N_ ("Mark someone’s path"), maze_command_check },
  { "judge", N_ ("[FILE…] -- PROGRAM…"), N_ ("Find the smallest maze that a program gets wrong"),
    maze_command_judge },
  { "mark", N_ ("MAZES ANSWERS"), N_ ("Mark a folder of answers into a table"), maze_command_mark },
  { "convert", N_ ("IN OUT"), N_ ("Write a maze in another format, or as a picture"),
    maze_command_convert },
  { "book", N_ ("[FILE…]"), N_ ("Make a puzzle book"), maze_command_book },
  { "mouse", N_ ("FILE… -- PROGRAM…"), N_ ("Run a micromouse program written for mms"),
    maze_command_mouse },
};

static void
print_usage (void (*print) (const char *format, ...))
{
  print ("%s\n\n", _ ("Usage: mazewright-cli COMMAND [OPTION…]"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    print ("  %-10s %s\n", commands[i].name, _ (commands[i].summary));
  print ("\n%s\n", _ ("“mazewright-cli COMMAND --help” lists the options of a command."));
}

static MazeExitStatus
run_command (guint index, char **argv, GError **error)
{
  g_autofree char *name = g_strconcat ("mazewright-cli ", commands[index].name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (commands[index].operand);
  g_auto (GStrv) arguments = g_strdupv (argv);

  g_set_prgname (name);
  g_option_context_set_summary (context, commands[index].summary);
  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  return commands[index].run (context, &arguments, error);
}

static MazeExitStatus
dispatch (char **argv, GError **error)
{
  const char *word = argv[0];

  if (word == NULL)
    {
      print_usage (g_printerr);
      return MAZE_EXIT_BAD_INPUT;
    }
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (word, commands[i].name))
      return run_command (i, argv, error);

  if (g_str_equal (word, "--version"))
    puts ("mazewright-cli " PACKAGE_VERSION);
  else if (g_str_equal (word, "--help") || g_str_equal (word, "-h") || g_str_equal (word, "help"))
    print_usage (g_print);
  else
    {
      g_autofree char *shown = g_filename_display_name (word);

      maze_print_message (_ ("There is no command “%s”"), shown);
      print_usage (g_printerr);
      return MAZE_EXIT_BAD_INPUT;
    }
  return MAZE_EXIT_DONE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  maze_setup_locale ();
  maze_give_up_when_exhausted ();

  /* A write past the limit on file sizes should fail with a message, as any other does. */
  signal (SIGXFSZ, SIG_IGN);

  MazeExitStatus status = dispatch (argv + MIN (argc, 1), &error);

  /* Even reading a file can be out of reach. */
  if (status == MAZE_EXIT_BAD_INPUT && maze_exit_status_for (error) == MAZE_EXIT_GAVE_UP)
    {
      status = MAZE_EXIT_GAVE_UP;
      maze_give_up_print_answer ();
    }
  if (error == NULL && !maze_output_finish (&error))
    status = MAZE_EXIT_BAD_INPUT;
  if (error != NULL)
    maze_print_message ("%s", error->message);
  return (int) status;
}
