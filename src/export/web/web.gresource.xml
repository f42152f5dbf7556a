<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/decant/Decant/web">
    <file>book.js</file>
    <file>figures.js</file>
    <file>hand-in.js</file>
    <file>page.css</file>
    <file>page.html</file>
    <file>player.js</file>
    <file>pouring.js</file>
    <file>progress.js</file>
    <file>reply.js</file>
    <file>shelf.js</file>
  </gresource>
</gresources>
