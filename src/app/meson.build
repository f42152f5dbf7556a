app_sources = files(
  'easel/jug-easel-input.c',
  'easel/jug-easel.c',
  'easel/jug-sheet.c',
  'easel/jug-tiles.c',
  'jug-application.c',
  'jug-clipboard.c',
  'jug-compat.c',
  'jug-help.c',
  'jug-picks.c',
  'jug-settings.c',
  'jug-stage.c',
  'jug-tabs.c',
  'jug-theme.c',
  'jug-transport.c',
  'jug-widgets.c',
  'jug-window.c',
  'library/jug-lesson-panel.c',
  'library/jug-library-dialog.c',
  'library/jug-random-group.c',
  'sets/jug-set-files.c',
  'sets/jug-set-panel.c',
  'sidebar/jug-answer.c',
  'sidebar/jug-check-dialog.c',
  'sidebar/jug-form.c',
  'sidebar/jug-move-list.c',
  'sidebar/jug-pager.c',
  'sidebar/jug-play-panel.c',
  'sidebar/jug-sidebar.c',
)

app_needs = [
  model,
  render,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]
app = declare_dependency(
  link_with: static_library('app', app_sources, ui_resources,
    include_directories: ui_include,
    dependencies: app_needs,
  ),
  dependencies: app_needs,
)

decant = executable('decant', 'main.c', dependencies: app, install: true)
