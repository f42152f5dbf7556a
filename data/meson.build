# Tells a program that it runs uninstalled, with its schema and catalogues beside it.
configure_file(output: app_id + '.uninstalled', configuration: {})

schema = files(app_id + '.gschema.xml')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
