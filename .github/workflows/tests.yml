# The README's test command on each system. This passes actionlint, but has never been run.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, command: python3 scripts/run.py test }
          - { system: ubuntu-24.04-arm, command: python3 scripts/run.py test }
          - { system: macos-latest, command: python3 scripts/run.py test }
          - { system: windows-latest, command: py scripts\run.py test }
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      # The lowest versions that are allowed, which one test installs, have wheels only for this one.
      UV_PYTHON: "3.11"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/cache@v4
        with:
          path: |
            models/*
            !models/README.md
            !models/catalogue.yaml
          key: models-${{ matrix.system }}-${{ hashFiles('models/catalogue.yaml') }}
      - name: Install the synthetic speaker that many tests use
        if: runner.os == 'macOS'
        run: brew install espeak-ng
      - run: ${{ matrix.command }}
