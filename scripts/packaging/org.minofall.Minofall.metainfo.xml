<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.minofall.Minofall</id>
  <name>Minofall</name>
  <summary>Stack falling blocks, with a coach at your side</summary>
  <summary xml:lang="zh-CN">自带教练的方块消除游戏</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      A falling-block game that answers a key in about a millisecond. It has six modes under seven rule
      sets, and takes any skin that you drop on its window.
    </p>
    <p xml:lang="zh-CN">一款方块消除游戏，按键约一毫秒即有响应。六种模式、七套规则任意搭配，把皮肤拖进窗口就能换上。</p>
    <ul>
      <li>Every piece is saved, and every game can be watched again</li>
      <li xml:lang="zh-CN">每落一块都会自动保存，每一局都能回放</li>
      <li>A coach shows where a game went wrong, and lets you try again</li>
      <li xml:lang="zh-CN">教练会指出哪一步放错了，并让你从那里重来</li>
      <li>Play a bot, a friend beside you, or one over the network with no account</li>
      <li xml:lang="zh-CN">可与 AI 或身边的朋友对战，也可联机对战，无需账号</li>
      <li>Learn from puzzles, or make your own and share them</li>
      <li xml:lang="zh-CN">通过谜题学习技巧，也可以自己出题并分享</li>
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
  <languages>
    <lang percentage="100">zh_CN</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
