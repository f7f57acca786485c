<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="mazewright">
  <enum id="org.mazewright.Mazewright.Difficulty">
    <value nick="easy" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="hard" value="2"/>
  </enum>
  <schema id="org.mazewright.Mazewright.Book" path="/org/mazewright/Mazewright/book/">
    <key name="title" type="s">
      <default>''</default>
      <summary>The title</summary>
    </key>
    <key name="files" type="as">
      <default>[]</default>
      <summary>The URIs of the mazes; with none, they are generated</summary>
    </key>
    <key name="count" type="i">
      <range min="1" max="1000"/>
      <default>10</default>
      <summary>How many mazes are generated</summary>
    </key>
    <key name="seed" type="i">
      <range min="0" max="999999999"/>
      <default>1</default>
      <summary>The seed of the first of them</summary>
    </key>
    <key name="first-size" type="i">
      <range min="5" max="301"/>
      <default>21</default>
      <summary>Its size, as the side of a square in tiles</summary>
    </key>
    <key name="last-size" type="i">
      <range min="5" max="301"/>
      <default>51</default>
      <summary>The size of the last</summary>
    </key>
    <key name="boards" type="as">
      <default>['square']</default>
      <summary>The boards that are mixed</summary>
    </key>
    <key name="algorithms" type="as">
      <default>['backtracker']</default>
      <summary>The generators that are mixed</summary>
    </key>
    <key name="shapes" type="as">
      <default>['none']</default>
      <summary>The shapes that are mixed: outlines, none, text and picture</summary>
    </key>
    <key name="shape-text" type="s">
      <default>'ABC'</default>
      <summary>The text of that shape</summary>
    </key>
    <key name="shape-picture" type="s">
      <default>''</default>
      <summary>The URI of that picture</summary>
    </key>
    <key name="ends" type="as">
      <default>['border']</default>
      <summary>The places of the ends that are mixed</summary>
    </key>
    <key name="order" type="s">
      <choices>
        <choice value="difficulty"/>
        <choice value="size"/>
        <choice value="none"/>
      </choices>
      <default>'difficulty'</default>
      <summary>The order of generated mazes</summary>
    </key>
    <key name="file-order" type="s">
      <choices>
        <choice value="difficulty"/>
        <choice value="size"/>
        <choice value="none"/>
      </choices>
      <default>'none'</default>
      <summary>The order of mazes from files</summary>
    </key>
    <key name="paper" type="s">
      <default>''</default>
      <summary>The paper, such as a5 or 6x9in; empty for the one that is usual in the country</summary>
    </key>
    <key name="margin" type="s">
      <default>'14mm'</default>
      <summary>The margin</summary>
    </key>
    <key name="gutter" type="s">
      <default>'0mm'</default>
      <summary>What is added to it on the side of the spine</summary>
    </key>
    <key name="font" type="s">
      <default>''</default>
      <summary>The family of the font; empty for the usual one</summary>
    </key>
    <key name="per-page" type="s">
      <choices>
        <choice value="1"/>
        <choice value="2"/>
        <choice value="4"/>
        <choice value="6"/>
      </choices>
      <default>'1'</default>
      <summary>How many puzzles a page has</summary>
    </key>
    <key name="answers" type="b">
      <default>true</default>
      <summary>Whether the answers are at the back</summary>
    </key>
    <key name="answers-per-page" type="s">
      <choices>
        <choice value="0"/>
        <choice value="1"/>
        <choice value="2"/>
        <choice value="4"/>
        <choice value="6"/>
        <choice value="9"/>
        <choice value="12"/>
      </choices>
      <default>'0'</default>
      <summary>How many answers a page has; 0 for as many as stay clear</summary>
    </key>
    <key name="title-page" type="b">
      <default>false</default>
      <summary>Whether the title has a page of its own</summary>
    </key>
    <key name="name-line" type="b">
      <default>true</default>
      <summary>Whether a page has a line for a name</summary>
    </key>
    <key name="page-numbers" type="b">
      <default>true</default>
      <summary>Whether the pages are numbered</summary>
    </key>
    <key name="difficulty" type="b">
      <default>true</default>
      <summary>Whether the difficulty of each maze is printed</summary>
    </key>
    <key name="recipes" type="b">
      <default>false</default>
      <summary>Whether the recipe of each maze is printed</summary>
    </key>
    <key name="picture-format" type="s">
      <choices>
        <choice value="png"/>
        <choice value="svg"/>
      </choices>
      <default>'png'</default>
      <summary>The format of separate pictures</summary>
    </key>
    <key name="dpi" type="i">
      <range min="36" max="2400"/>
      <default>300</default>
      <summary>Their resolution</summary>
    </key>
  </schema>
  <schema id="org.mazewright.Mazewright" path="/org/mazewright/Mazewright/">
    <child name="book" schema="org.mazewright.Mazewright.Book"/>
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
    <key name="book-width" type="i">
      <range min="1" max="32767"/>
      <default>780</default>
      <summary>The width of the Puzzle Book dialog</summary>
    </key>
    <key name="book-height" type="i">
      <range min="1" max="32767"/>
      <default>540</default>
      <summary>Its height</summary>
    </key>
    <key name="class-set" type="(isuiiiiiusb)">
      <default>(30, 'backtracker', 0, 1, 15, 15, 3, 35, 0, 'matrix', true)</default>
      <summary>The mazes that were last set for a class</summary>
      <description>Their number, generator, board, levels, rows, columns, loops, share of walls, rule for diagonals and format, and whether each has a path.</description>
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
    <key name="program-page" type="s">
      <choices>
        <choice value="judge"/>
        <choice value="mouse"/>
      </choices>
      <default>'judge'</default>
      <summary>Whether a solver or a micromouse was last tested</summary>
    </key>
    <key name="mouse-command" type="s">
      <default>''</default>
      <summary>The command of the micromouse that was last tested</summary>
    </key>
    <key name="mouse-folder" type="s">
      <default>''</default>
      <summary>The folder in which that micromouse starts</summary>
    </key>
    <key name="program-command" type="s">
      <default>''</default>
      <summary>The command of the solver that was last tested</summary>
    </key>
    <key name="program-folder" type="s">
      <default>''</default>
      <summary>The folder in which that solver starts</summary>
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
