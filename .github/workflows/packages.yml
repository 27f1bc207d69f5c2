# Tests, builds and plays the game on each system. A tag such as v1.0.0 also makes a release.
name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  package:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container:
      # With no image, the job runs on the runner itself.
      image: ${{ matrix.image }}
      # The Linux check mounts /proc in a second Debian.
      options: --privileged
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: linux
            system: linux
            runner: ubuntu-24.04
            # Built on Debian 12, the packages also run on older systems than the runner's.
            image: debian:12
          - name: windows
            system: windows
            runner: windows-2025
          - name: macos-apple-silicon
            system: macos
            runner: macos-15
          - name: macos-intel
            system: macos
            runner: macos-15-intel
    steps:
      - name: Install Debian's tools and Qt's libraries
        if: matrix.system == 'linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            appstream binutils ca-certificates debootstrap desktop-file-utils fonts-noto-core \
            gcc git hunspell hunspell-eu libc6-dev libdbus-1-3 libegl1 libfontconfig1 libgl1 \
            libglib2.0-0 libgssapi-krb5-2 libpulse0 libva-drm2 libva2 libx11-xcb1 libxcb-cursor0 \
            libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 python3-dev xauth \
            xvfb xz-utils
          echo "UV_PYTHON=/usr/bin/python3" >> "$GITHUB_ENV"
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - name: Keep line endings as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: matrix.system != 'linux'
        with:
          python-version: "3.12"
      - uses: astral-sh/setup-uv@v7
      - name: Test
        run: uv run --locked --no-managed-python pytest -n auto
      - name: Build
        run: >-
          uv run --no-sync packaging/build.py ${{ matrix.system }}
          --homepage "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Install the package and play it with --autoplay 1
        run: uv run --no-sync packaging/check.py ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.name }}
          path: dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.name }}
          path: build/packages/*/screenshots/

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: test -f "tractor-desktop_${GITHUB_REF_NAME#v}_amd64.deb"
      - name: Attach the packages and their checksums to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum tractor-desktop* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
            --title "Tractor Desktop ${GITHUB_REF_NAME#v}" tractor-desktop* SHA256SUMS
