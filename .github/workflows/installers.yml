name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install av imagecodecs openpyxl pillow-heif py7zr scikit-image

      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb libegl1 libgl1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 \
            libxcb-keysyms1 libxcb-shape0 libxcb-xkb1
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes

      - run: python installer/build.py

      - name: Install and smoke-test on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/faceapp_*.deb
          xvfb-run -a python installer/smoke_test.py /usr/bin/faceapp
      - name: Install and smoke-test on Windows
        if: runner.os == 'Windows'
        run: python installer/try_windows.py (Get-Item dist\*-setup.exe)
      - name: Install and smoke-test on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/faceapp-*.dmg
          cp -R /Volumes/faceapp/faceapp.app /Applications
          python installer/smoke_test.py /Applications/faceapp.app/Contents/MacOS/faceapp

      - uses: actions/upload-artifact@v4
        with:
          name: faceapp-${{ matrix.os }}
          path: dist
