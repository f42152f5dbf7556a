# Each layer is a library that names only the layers below it.
src_include = include_directories('.')

subdir('core')
subdir('explain')
subdir('draw')
subdir('views')
subdir('export')
subdir('model')
subdir('cli')
subdir('app')
