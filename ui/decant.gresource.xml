<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/decant/Decant">
    <file preprocess="xml-stripblanks">answer-panel.ui</file>
    <file preprocess="xml-stripblanks">check-dialog.ui</file>
    <file preprocess="xml-stripblanks">export-dialog.ui</file>
    <file preprocess="xml-stripblanks">form.ui</file>
    <file preprocess="xml-stripblanks">job-bar.ui</file>
    <file preprocess="xml-stripblanks">lesson-panel.ui</file>
    <file preprocess="xml-stripblanks">library-dialog.ui</file>
    <file preprocess="xml-stripblanks">marks-window.ui</file>
    <file preprocess="xml-stripblanks">messages.ui</file>
    <file preprocess="xml-stripblanks">move-list.ui</file>
    <file preprocess="xml-stripblanks">play-panel.ui</file>
    <file preprocess="xml-stripblanks">rules.ui</file>
    <file preprocess="xml-stripblanks">set-panel.ui</file>
    <file preprocess="xml-stripblanks">set-row.ui</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file preprocess="xml-stripblanks">sidebar.ui</file>
    <file preprocess="xml-stripblanks">solution-chooser.ui</file>
    <file preprocess="xml-stripblanks">panes.ui</file>
    <file preprocess="xml-stripblanks">tabs.ui</file>
    <file preprocess="xml-stripblanks">transport.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">worksheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">printout-preview.ui</file>
    <file preprocess="xml-stripblanks">learn-dialog.ui</file>
    <file preprocess="xml-stripblanks">claim-dialog.ui</file>
    <file preprocess="xml-stripblanks">page-dialog.ui</file>
    <file preprocess="xml-stripblanks">presenter.ui</file>
    <file preprocess="xml-stripblanks">publish-dialog.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/app/decant/Decant/icons/scalable/apps">
    <file>app.decant.Decant.svg</file>
  </gresource>
</gresources>
