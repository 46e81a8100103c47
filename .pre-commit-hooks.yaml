- id: beatwise
  name: beatwise build --check
  description: Proves each scheduled file equivalent to its source, and as fast as recorded.
  entry: beatwise build --check
  language: python
  pass_filenames: false
  always_run: true  # a filter on files never sees a deleted one
