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
        os: [ubuntu-24.04, windows-latest, macos-15]
        python: ["3.11"]
        include:
          - { os: ubuntu-24.04, python: "3.14" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      EVERYTHING: ${{ startsWith(matrix.os, 'ubuntu') && matrix.python == '3.11' }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # Some tests play against an earlier release.
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Lint, test, and try the frozen program
        if: env.EVERYTHING == 'true'
        run: sudo env "PATH=$PATH" bash .ci/run
      - name: Get the fonts that the tests draw with
        if: env.EVERYTHING != 'true' && runner.os == 'Linux'
        run: sudo apt-get -qq update && sudo apt-get -qq install fonts-noto-color-emoji
      - name: Test
        if: env.EVERYTHING != 'true'
        # The tests of a whole network need root, and Linux's namespaces.
        run: python packaging/bootstrap.py pytest --ignore tests/lan

  installers:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A package needs the glibc that it was built with. Runners retire, and a container stays.
          - { name: linux, system: linux, os: ubuntu-24.04, container: "debian:12" }
          - { name: windows, system: windows, os: windows-latest }
          - { name: macos-arm64, system: macos, os: macos-15 }
          - { name: macos-x86_64, system: macos, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - name: Get Python and a virtual screen
        if: matrix.container
        run: |
          apt-get -qq update
          apt-get -qq install --yes ca-certificates git python-is-python3 xvfb xauth fonts-dejavu-core
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - name: The tag is this version
        run: |
          grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" whatgui/__init__.py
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
      - name: The frozen program finishes both games, and opens its window
        run: >-
          ${{ matrix.container && 'xvfb-run --auto-servernum' || '' }}
          python packaging/bootstrap.py pytest tests/packaging/check_build.py -n0
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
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
