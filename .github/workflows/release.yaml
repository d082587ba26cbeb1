# Makes and tests the download on each system. A tag such as v0.2.0 also publishes them; started by hand, it only tries.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  make:
    strategy:
      fail-fast: false
      matrix:
        # A download loses its execute bit, so where that matters it travels in an archive.
        include:
          - { system: windows, runner: windows-latest, file: Dalmuti.exe, download: Dalmuti.exe }
          - { system: mac, runner: macos-latest, file: Dalmuti, download: Dalmuti-mac.zip }
          - {
              system: linux,
              runner: ubuntu-latest,
              file: dalmuti-linux-x64,
              download: dalmuti-linux-x64.tar.gz,
            }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    env:
      SYSTEM: ${{ matrix.system }}
      FILE: ${{ matrix.file }}
      DOWNLOAD: ${{ matrix.download }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          check-latest: true
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm run package
      - name: Pack it, and take it out again as a user would
        working-directory: release
        run: |
          mkdir attached unpacked
          case "$SYSTEM" in
            windows) cp "$FILE" attached && cp "attached/$DOWNLOAD" unpacked ;;
            mac) zip "attached/$DOWNLOAD" "$FILE" && ditto -x -k "attached/$DOWNLOAD" unpacked ;;
            linux) tar -czf "attached/$DOWNLOAD" "$FILE" && tar -xf "attached/$DOWNLOAD" -C unpacked ;;
          esac
          # Node's own licence in full, and not just its address.
          grep -q "Node.js is licensed for use as follows" LICENCES.txt
          cp LICENCES.txt unpacked
          cp LICENCES.txt "attached/LICENCES-$SYSTEM.txt"
      - name: Play a hand against it, and try its commands
        run: npm run test:download
        env:
          DALMUTI_DOWNLOAD: release/unpacked/${{ matrix.file }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: release/attached
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: make
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - name: Attach the files and their checksums
        working-directory: release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS.txt
          # A release that was written on GitHub's own page is there already, and keeps its notes.
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Dalmuti ${GITHUB_REF_NAME#v}" \
              --notes-file ../.github/release-notes.md
          gh release upload "$GITHUB_REF_NAME" --clobber -- *
          gh release edit "$GITHUB_REF_NAME" --draft=false
