<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/decant/Decant">
    <file>lessons.ini</file>
  </gresource>
</gresources>
