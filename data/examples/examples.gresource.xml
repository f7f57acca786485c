<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mazewright/Mazewright/examples">
    <file>eight-ways.maze</file>
    <file>empty-room.maze</file>
    <file>first-steps.maze</file>
    <file>flyovers.maze</file>
    <file>garden.maze</file>
    <file>honeycomb.maze</file>
    <file>long-march.maze</file>
    <file>marsh.maze</file>
    <file>night-watch.maze</file>
    <file>open-field.maze</file>
    <file>rose-window.maze</file>
    <file>roundabouts.maze</file>
    <file>rubble.maze</file>
    <file>sealed.maze</file>
    <file>sentry.maze</file>
    <file>shards.maze</file>
    <file>spiral.maze</file>
    <file>textbook.maze</file>
    <file>three-doors.maze</file>
    <file>tower.maze</file>
  </gresource>
  <gresource prefix="/org/mazewright/Mazewright/programs">
    <file alias="grid.c">../programs/grid.c</file>
    <file alias="grid.py">../programs/grid.py</file>
    <file alias="matrix.c">../programs/matrix.c</file>
    <file alias="matrix.py">../programs/matrix.py</file>
  </gresource>
</gresources>
