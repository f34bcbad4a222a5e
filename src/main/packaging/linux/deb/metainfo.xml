<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.snakefx</id>
  <name>Snake</name>
  <summary>Eat, grow, and keep clear of your tail</summary>
  <developer_name>The Snake authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Steer a snake that grows with each apple. The game has a campaign of mazes, puzzles, many twists on the
      rules, a daily challenge and a level editor.
    </p>
    <p>
      Up to four people play matches at one keyboard, with gamepads or over a local network. A sandbox for the Game of
      Life is included.
    </p>
  </description>
  <launchable type="desktop-id">snakefx.desktop</launchable>
  <provides>
    <binary>snakefx</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-30"/>
    <release version="1.0.0" date="2026-12-29"/>
  </releases>
</component>
