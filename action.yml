name: beatwise
description: Proves each scheduled file equivalent to its source, and as fast as recorded.
inputs:
  config:
    description: The project's beatwise.toml or pyproject.toml, or its folder.
    default: .
  python-version:
    description: The Python to run beatwise with; 3.11 or newer.
    default: "3.12"
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false
    - name: Install beatwise
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/beatwise"
        scripts=$([ "$RUNNER_OS" = Windows ] && echo Scripts || echo bin)
        "$RUNNER_TEMP/beatwise/$scripts/python" -m pip install --quiet "$GITHUB_ACTION_PATH"
    - name: Check the scheduled files
      shell: bash
      env:
        CONFIG: ${{ inputs.config }}
      run: |
        scripts=$([ "$RUNNER_OS" = Windows ] && echo Scripts || echo bin)
        "$RUNNER_TEMP/beatwise/$scripts/beatwise" build --check --config "$CONFIG"
