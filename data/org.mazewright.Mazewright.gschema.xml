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
    <key name="last-game" type="s">
      <default>''</default>
      <summary>The code of the last game, which the next is like</summary>
    </key>
  </schema>
</schemalist>
