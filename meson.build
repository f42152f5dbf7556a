project('decant', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'app.decant.Decant'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

if cc.sizeof('long') < 8
  error('Decant needs a 64-bit system.')
endif

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="decant"',
  '-DG_LOG_DOMAIN="Decant"',
  '-DJUG_APP_ID="@0@"'.format(app_id),
  '-DJUG_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wvla',
  language: 'c',
)

gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gmp = dependency('gmp', include_type: 'system')
json = dependency('json-glib-1.0', include_type: 'system')
libm = cc.find_library('m')

subdir('po')
subdir('data')
subdir('ui')
subdir('src')
subdir('tests')

# Everything but the tests.
alias_target('product', decant, decant_cli, catalogues, compiled_schema, desktop_files)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
