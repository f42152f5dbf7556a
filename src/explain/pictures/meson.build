explain_sources += files(
)
