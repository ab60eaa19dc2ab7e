<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.minofall.Minofall</id>
  <name>Minofall</name>
  <summary>Stack falling blocks, with a coach at your side</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      A falling-block game that answers a key in about a millisecond. It has five modes under five rule
      sets, and takes any skin that you drop on its window.
    </p>
    <ul>
      <li>Every piece is saved, and every game can be watched again</li>
      <li>A coach shows where a game went wrong, and lets you try again</li>
      <li>Play a bot, a friend beside you, or one over the network with no account</li>
      <li>Learn from puzzles, or make your own and share them</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.minofall.Minofall.desktop</launchable>
  <provides>
    <binary>minofall</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
