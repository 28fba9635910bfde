# Builds, tests and packages each system from Qt's official binaries. A tag such as v0.2.0 gets the packages
# attached to its release.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  extras:
    name: Fonts and licences
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/gather-extras extras
      - uses: actions/upload-artifact@v4
        with:
          name: extras
          path: extras

  package:
    name: ${{ matrix.system }}
    needs: extras
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: Windows, runner: windows-2022, program: replab.com }
          - { system: macOS, runner: macos-15, program: replab.app/Contents/MacOS/replab }
          - { system: Linux, runner: ubuntu-24.04, program: bin/replab }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: extras
          path: extras
      - uses: jurplel/install-qt-action@v4
        with:
          version: "6.8.3"
          modules: qtcharts
          cache: true
      - if: matrix.system == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: matrix.system == 'Windows'
        run: choco install nsis --no-progress
      - if: matrix.system == 'Linux'
        run: sudo apt-get install -y poppler-utils

      # Not in bash, which on Windows would find Git's link.exe before the compiler's.
      - name: Configure
        shell: pwsh
        run: >
          cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DREPLAB_BUNDLE_QT=ON -DVCPKG_MANIFEST_FEATURES=tests
          "-DREPLAB_EXTRAS=$env:GITHUB_WORKSPACE/extras"
          --toolchain "$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
      - name: Build
        run: cmake --build build
      - name: Test
        run: ctest --test-dir build --output-on-failure -j 2
      - name: Package
        run: cpack --config build/CPackConfig.cmake -B packages

      - name: Run what was packaged, without the Qt that built it
        shell: bash
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          cmake --install build --prefix "$RUNNER_TEMP/replab"
          mv "$QT_ROOT_DIR" "$QT_ROOT_DIR.away"
          unset QT_PLUGIN_PATH QML2_IMPORT_PATH LD_LIBRARY_PATH
          "$RUNNER_TEMP/replab/$PROGRAM" check ticket-01
          "$RUNNER_TEMP/replab/$PROGRAM" screenshot first-shot -o "$RUNNER_TEMP/window.png"
          "$RUNNER_TEMP/replab/$PROGRAM" handout talk-30 -o "$RUNNER_TEMP/handout.pdf"
          mv "$QT_ROOT_DIR.away" "$QT_ROOT_DIR"
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.system }}
          path: packages/replab-*.*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          path: packages
          merge-multiple: true
      - name: Attach the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
