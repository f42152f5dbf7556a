root: true
extends: eslint:recommended
env: {browser: true, es6: true}
parserOptions: {ecmaVersion: 2020}
rules:
  # The files are joined into one script, and TypeScript checks the names that they share.
  no-undef: off
  eqeqeq: error
  max-len: [error, 100]
  no-eval: error
  no-shadow: error
  no-trailing-spaces: error
  no-var: error
  prefer-const: error
  quotes: [error, double]
  semi: error
