name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  WHATGUI_INTERFACES: loopback

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Lint, test, and try the frozen program
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        # The tests of a whole network need Linux's namespaces.
        run: python packaging/bootstrap.py pytest --ignore tests/lan

  installers:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that Qt runs on: a package needs the system it was built on, or later.
          - { os: ubuntu-22.04, system: linux, program: build/linux/WhatGUI/whatgui }
          - { os: windows-latest, system: windows, program: build/windows/WhatGUI/whatgui-cli.exe }
          - { os: macos-latest, system: macos, program: build/macos/WhatGUI.app/Contents/MacOS/whatgui }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Get NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Unlock the certificate, if there is one
        if: runner.os == 'macOS'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
        run: bash packaging/macos/keychain.sh >> "$GITHUB_ENV"
      - run: python packaging/build.py ${{ matrix.system }}
      - name: The frozen program has the tag's version, and finishes both games
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          test "$("$PROGRAM" --version | tr -d '\r')" = "whatgui ${GITHUB_REF_NAME#v}"
          for game in what cup; do
            "$PROGRAM" host --headless --game "$game" --players 0 --bots 3 | grep '"over"'
          done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    needs: installers
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
