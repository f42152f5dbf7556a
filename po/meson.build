# update.py does the extraction, so there is no POTFILES for Meson's own targets to read.
catalogues = i18n.gettext(meson.project_name())[0]

po_dir = meson.current_source_dir()
po_files = []
foreach language : import('fs').read('LINGUAS').split()
  po_files += files(language + '.po')
endforeach
