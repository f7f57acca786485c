<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="mazewright">
  <enum id="org.mazewright.Mazewright.Difficulty">
    <value nick="easy" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="hard" value="2"/>
  </enum>
  <schema id="org.mazewright.Mazewright" path="/org/mazewright/Mazewright/">
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1180, 760)</default>
      <summary>The width and height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="show-panel" type="b">
      <default>true</default>
      <summary>Whether the side panel is open</summary>
    </key>
    <key name="panel-page" type="s">
      <default>'paths'</default>
      <summary>The page of the side panel</summary>
    </key>
    <key name="solver" type="s">
      <default>''</default>
      <summary>The solver that was last chosen</summary>
    </key>
    <key name="class-set" type="(isiiiiusb)">
      <default>(30, 'backtracker', 15, 15, 3, 35, 0, 'matrix', true)</default>
      <summary>The mazes that were last set for a class</summary>
      <description>Their number, generator, rows, columns, loops, share of walls, rule for diagonals and format, and whether each has a path.</description>
    </key>
    <key name="marking-goal" type="u">
      <range min="0" max="3"/>
      <default>0</default>
      <summary>What answers must give: any path, a shortest one, a cheapest one, or all</summary>
    </key>
    <key name="generator" type="s">
      <default>''</default>
      <summary>The generator that was last chosen</summary>
    </key>
    <key name="board" type="s">
      <default>'square'</default>
      <summary>The board that a maze was last made on</summary>
    </key>
    <key name="notation" type="s">
      <default>'moves'</default>
      <summary>How the path on show is written out</summary>
    </key>
    <key name="path-order" type="s">
      <default>'shortest'</default>
      <summary>Whether paths are listed with the shortest first, or depth first</summary>
    </key>
    <key name="order" type="s">
      <default>''</default>
      <summary>The order in which a search tries the neighbours of a tile</summary>
    </key>
    <key name="speed" type="d">
      <range min="0" max="1"/>
      <default>0.5</default>
      <summary>The speed of animations</summary>
    </key>
    <key name="export-format" type="s">
      <default>'png'</default>
      <summary>The format that was last exported</summary>
    </key>
    <key name="export-choices" type="a{sv}">
      <default>{}</default>
      <summary>For each choice of the Export dialog, what was offered and what was chosen</summary>
    </key>
    <key name="generate-unfolded" type="b">
      <default>false</default>
      <summary>Whether the Generate dialog shows all its options</summary>
    </key>
    <key name="new-has-blocks" type="b">
      <default>false</default>
      <summary>Whether a new maze has blocks and not thin walls</summary>
    </key>
    <key name="rulers" type="b">
      <default>false</default>
      <summary>Whether rows and columns are numbered beside the maze</summary>
    </key>
    <key name="count-from-zero" type="b">
      <default>false</default>
      <summary>Whether positions count from 0 and not from 1</summary>
    </key>
    <key name="theme" type="s">
      <default>'garden'</default>
      <summary>The look of Play mode</summary>
    </key>
    <key name="timed" type="b">
      <default>true</default>
      <summary>Whether games have a countdown</summary>
    </key>
    <key name="difficulty" enum="org.mazewright.Mazewright.Difficulty">
      <default>'normal'</default>
      <summary>How much time a maze without a time limit allows</summary>
    </key>
    <key name="run" type="b">
      <default>false</default>
      <summary>Whether the player runs along corridors</summary>
    </key>
    <key name="fog" type="b">
      <default>false</default>
      <summary>Whether only what the player has seen shows</summary>
    </key>
    <key name="program-command" type="s">
      <default>''</default>
      <summary>The command of the program that was last tested</summary>
    </key>
    <key name="program-folder" type="s">
      <default>''</default>
      <summary>The folder in which that program starts</summary>
    </key>
    <key name="judge-input" type="s">
      <default>'grid'</default>
      <summary>How a solver that is tested receives a maze</summary>
    </key>
    <key name="judge-expect" type="s">
      <default>'shortest'</default>
      <summary>What that solver must print</summary>
    </key>
    <key name="judge-diagonals" type="s">
      <default>'none'</default>
      <summary>The rule for its diagonal moves</summary>
    </key>
    <key name="judge-seconds" type="d">
      <default>2</default>
      <summary>How long it may take for each maze</summary>
    </key>
    <key name="judge-corners" type="b">
      <default>false</default>
      <summary>Whether its mazes all lead from the top left to the bottom right</summary>
    </key>
    <key name="judge-language" type="s">
      <default>'py'</default>
      <summary>The language of the example solver</summary>
    </key>
    <key name="last-game" type="s">
      <default>''</default>
      <summary>The code of the last game, which the next is like</summary>
    </key>
  </schema>
</schemalist>
