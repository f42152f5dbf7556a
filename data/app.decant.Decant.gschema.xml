<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="app.decant.Decant" path="/app/decant/Decant/">
    <key name="window-size" type="(ii)">
      <default>(1280, 760)</default>
      <summary>The window's width and height when it is not maximised</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="lesson-progress" type="a{su}">
      <default>{}</default>
      <summary>The pages finished in each lesson of the first edition; only read</summary>
    </key>
    <key name="course-progress" type="a{su}">
      <default>{}</default>
      <summary>The number of pages finished in each lesson, by the lesson's id</summary>
    </key>
    <key name="library-results" type="a{s(ut)}">
      <default>{}</default>
      <summary>How well each library puzzle was done, and in how many moves, by its notation</summary>
    </key>
    <key name="last-puzzle" type="s">
      <default>''</default>
      <summary>The puzzle that was open when the window last closed</summary>
    </key>
    <key name="last-mode" type="s">
      <default>''</default>
      <summary>How it was open: watch, try or a lesson's id; empty before the first launch</summary>
    </key>
    <key name="recent-sets" type="as">
      <default>[]</default>
      <summary>The URIs of the puzzle sets last used, the latest first</summary>
    </key>
  </schema>
</schemalist>
