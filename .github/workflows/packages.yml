# Tests, builds and plays the game on each system. A tag such as v1.0.0 also makes a release.
# docs/packages.md lists the secrets for signing. Without them the packages are unsigned.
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
    timeout-minutes: 120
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
    env:
      SIGNS_WINDOWS: ${{ matrix.system == 'windows' && github.event_name != 'pull_request' && secrets.WINDOWS_CERTIFICATE != '' }}
      SIGNS_MACOS: ${{ matrix.system == 'macos' && github.event_name != 'pull_request' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - name: Install Debian's tools and Qt's libraries
        if: matrix.system == 'linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            appstream binutils ca-certificates debootstrap desktop-file-utils fontconfig fonts-noto-cjk \
            fonts-noto-core gcc git hunspell hunspell-eu libc6-dev libdbus-1-3 libegl1 \
            libfontconfig1 libgl1 libglib2.0-0 libglib2.0-bin libgssapi-krb5-2 libpulse0 \
            libva-drm2 libva2 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 \
            libxcb-shape0 libxkbcommon-x11-0 python3-dev shared-mime-info xauth xdotool xvfb xz-utils
          printf '%s\n' UV_PYTHON=/usr/bin/python3 TRACTOR_SKIP_NOTHING=1 >> "$GITHUB_ENV"
      - name: Install NSIS
        if: matrix.system == 'windows'
        # The image has no NSIS, and Chocolatey's feed now and then answers with nothing.
        run: |
          for pause in 0 30 120; do
            sleep "$pause"
            choco install nsis --yes --no-progress || true
            if [ -f "/c/Program Files (x86)/NSIS/makensis.exe" ]; then exit 0; fi
          done
          exit 1
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: matrix.system != 'linux'
        with:
          python-version: "3.12"
      - uses: astral-sh/setup-uv@v7
      - name: Install
        id: install
        run: uv sync --locked --no-managed-python

      - name: Take the Windows certificate
        if: env.SIGNS_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $own = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password | Where-Object HasPrivateKey
          Remove-Item $file
          # signtool is in the Windows SDK, which is not on the path.
          $tool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\10.*\x64\signtool.exe" | Select-Object -Last 1
          Add-Content $env:GITHUB_PATH $tool.DirectoryName
          Add-Content $env:GITHUB_ENV "WINDOWS_SIGN_COMMAND=signtool sign -sha1 $($own.Thumbprint) -fd SHA256 -tr http://timestamp.digicert.com -td SHA256"
      - name: Take the Mac certificate
        if: env.SIGNS_MACOS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db file=$RUNNER_TEMP/certificate.p12 key=$(uuidgen)
          printf %s "$CERTIFICATE" | base64 --decode > "$file"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 21600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$file" -P "$PASSWORD" -f pkcs12 -T /usr/bin/codesign -k "$keychain"
          rm "$file"
          security set-key-partition-list -S apple-tool:,apple: -s -k "$key" "$keychain" > /dev/null
          security list-keychains -d user -s "$keychain" login.keychain
          identity=$(security find-identity -v -p codesigning "$keychain" | awk '/Developer ID Application/ { print $2 }')
          echo "MACOS_SIGN_IDENTITY=${identity:?the certificate is not a Developer ID Application}" >> "$GITHUB_ENV"

      - name: Build
        id: build
        env:
          APPLE_ID: ${{ env.SIGNS_MACOS == 'true' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ env.SIGNS_MACOS == 'true' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ env.SIGNS_MACOS == 'true' && secrets.APPLE_APP_PASSWORD || '' }}
        run: >-
          uv run --no-sync packaging/build.py ${{ matrix.system }}
          --homepage "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Install the package and play it with --autoplay 1
        run: uv run --no-sync packaging/check.py ${{ matrix.system }}
      - name: Test
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: uv run --no-sync pytest -n auto
      # A package that fails is kept for a look, under a name that the release does not take.
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        with:
          name: ${{ job.status == 'success' && 'package' || 'failed' }}-${{ matrix.name }}
          path: dist/
          if-no-files-found: error
          overwrite: true
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.name }}
          path: build/packages/*/screenshots/
          overwrite: true

  wheels:
    name: wheels on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    env:
      # These Pythons are built for one processor and for old systems, and so are their wheels.
      UV_MANAGED_PYTHON: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - name: Build a wheel for each Python, and load master from it
        run: |
          for python in 3.11 3.12 3.13 3.14; do
            uv run --no-project --python "$python" packaging/build.py wheel
          done
      - uses: actions/upload-artifact@v7
        with:
          name: package-wheels-${{ matrix.runner }}
          path: dist/
          if-no-files-found: error
          overwrite: true
      - name: Install Qt's libraries
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libegl1 libxkbcommon0
      - name: Install from source with Zig as the compiler, and play
        run: uv run --locked --python 3.12 packaging/check.py source

  release:
    # Whatever passed is released. Running the failed jobs again adds the rest.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [package, wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: compgen -G "tractor?desktop[-_]${GITHUB_REF_NAME#v}[-_]*"
      - name: Attach the packages and their checksums to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum tractor?desktop* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" > /dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
              --title "Tractor Desktop ${GITHUB_REF_NAME#v}"
          gh release upload "$GITHUB_REF_NAME" --clobber tractor?desktop* SHA256SUMS
