model_sources = files(
  'jug-attempts.c',
  'jug-document.c',
  'jug-play.c',
  'jug-properties.c',
  'jug-puzzle-work.c',
  'jug-recovery.c',
  'jug-session.c',
  'jug-solve-request.c',
  'jug-timeline.c',
  'jug-tutor.c',
  'jug-work.c',
)

model = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: explain),
  dependencies: explain,
)
