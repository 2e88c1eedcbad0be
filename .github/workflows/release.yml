# A tag such as v1.2.3 drafts a release. Each archive holds the program, with the web player
# beside it, where `wayworn export` finds it. Started by hand, this only builds the archives.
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

env:
  RUSTUP_TOOLCHAIN: stable

jobs:
  web-player:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[@#]//')"
      - run: cargo web-player --out wayworn-web-player
      - uses: actions/upload-artifact@v4
        with:
          name: web-player
          path: wayworn-web-player

  program:
    needs: web-player
    strategy:
      matrix:
        include:
          # The oldest system, since a binary needs the C library that it was built with.
          - { os: ubuntu-22.04, name: linux-x86_64, archive: tar.gz }
          - { os: windows-latest, name: windows-x86_64, archive: zip, ending: .exe }
          - { os: macos-latest, name: macos-arm64, archive: tar.gz }
          - { os: macos-15-intel, name: macos-x86_64, archive: tar.gz }
    runs-on: ${{ matrix.os }}
    env:
      FOLDER: wayworn-${{ matrix.name }}
      CARGO_PROFILE_RELEASE_STRIP: "true"
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - run: cargo build --release --locked --features sound
      - uses: actions/download-artifact@v5
        with:
          name: web-player
          path: ${{ env.FOLDER }}/wayworn-web-player
      - name: Gather
        run: |
          cp -R "target/release/wayworn${{ matrix.ending }}" ./*.md LICENSE-* docs "$FOLDER"
          cp crates/render/fonts/LICENSE "$FOLDER/LICENSE-FONTS"
      - name: Try it outside the checkout
        run: |
          cd "$RUNNER_TEMP"
          wayworn="$GITHUB_WORKSPACE/$FOLDER/wayworn"
          "$wayworn" new trial --seed 7
          "$wayworn" check trial
          "$wayworn" export trial --zip trial.zip
      - if: matrix.archive == 'zip'
        run: 7z a "$FOLDER.zip" "$FOLDER"
      - if: matrix.archive == 'tar.gz'
        run: tar -czf "$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FOLDER }}
          path: ${{ env.FOLDER }}.${{ matrix.archive }}

  draft:
    needs: program
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: wayworn-*
          merge-multiple: true
      - run: sha256sum wayworn-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes wayworn-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
