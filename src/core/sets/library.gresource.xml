<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/decant/Decant">
    <file>library.jugs</file>
    <file>lessons/states.jugs</file>
    <file>lessons/amounts.jugs</file>
    <file>lessons/euclid.jugs</file>
    <file>lessons/bezout.jugs</file>
    <file>lessons/solutions.jugs</file>
    <file>lessons/clock.jugs</file>
    <file>lessons/search.jugs</file>
    <file>lessons/coins.jugs</file>
  </gresource>
</gresources>
