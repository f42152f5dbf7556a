datadir = get_option('datadir')

# Tells a program that it runs uninstalled, with its schema and catalogues beside it.
configure_file(output: app_id + '.uninstalled', configuration: {})

schema = files(app_id + '.gschema.xml')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

# i18n.merge_file () would not rebuild these when a catalogue changes.
msgfmt = find_program('msgfmt')
desktop_files = []
foreach suffix, how : {
  'desktop': ['--desktop', 'applications'],
  'metainfo.xml': ['--xml', 'metainfo'],
  'mime.xml': ['--xml', 'mime/packages'],
}
  desktop_files += custom_target(
    input: '@0@.@1@.in'.format(app_id, suffix),
    output: '@BASENAME@',
    command: [msgfmt, how[0], '-d', po_dir, '--template', '@INPUT@', '-o', '@OUTPUT@'],
    depend_files: po_files,
    install: true,
    install_dir: datadir / how[1],
  )
endforeach

icon_dir = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

install_man('man/decant.1', 'man/decant-cli.1')
