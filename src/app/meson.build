app_sources = files(
  'pictures/jug-picture-input.c',
  'pictures/jug-picture-widget.c',
  'pictures/jug-layer-cache.c',
  'export/jug-export-dialog.c',
  'export/jug-export-job.c',
  'export/jug-job-bar.c',
  'export/jug-print-job.c',
  'export/jug-worksheet-dialog.c',
  'jug-application.c',
  'jug-clipboard.c',
  'jug-compat.c',
  'jug-help.c',
  'jug-notices.c',
  'pictures/jug-panes.c',
  'jug-settings.c',
  'jug-speech.c',
  'pictures/jug-pour-input.c',
  'pictures/jug-tabs.c',
  'jug-theme.c',
  'jug-transport.c',
  'jug-widgets.c',
  'jug-window.c',
  'library/jug-lesson-panel.c',
  'library/jug-library-dialog.c',
  'sets/jug-set-files.c',
  'sets/jug-set-panel.c',
  'sidebar/jug-answer-panel.c',
  'sidebar/jug-check-dialog.c',
  'sidebar/jug-form.c',
  'sidebar/jug-move-list.c',
  'sidebar/jug-play-panel.c',
  'sidebar/jug-sidebar.c',
)

app_needs = [
  model,
  export,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]
app = declare_dependency(
  link_with: static_library('app', app_sources, ui_resources,
    include_directories: ui_include,
    dependencies: app_needs,
    c_args: '-DJUG_SCHEMA_DIR="@0@"'.format(
      get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'),
  ),
  dependencies: app_needs,
)

decant = executable('decant', 'main.c', dependencies: app, install: true)
