<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="mazewright">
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
  </schema>
</schemalist>
