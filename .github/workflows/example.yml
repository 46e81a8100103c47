name: Example firmware
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: ./
        with:
          config: examples/firmware
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install --quiet .
      - name: A fresh checkout is up to date
        run: |
          beatwise build --config examples/firmware
          git diff --exit-code
      - name: Schedule and prove on this system
        run: |
          beatwise build --force --jobs 2 --config examples/firmware
          beatwise build --check --config examples/firmware
