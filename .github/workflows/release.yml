# Builds the command for people without Rust, and attaches it to the release of a `v*` tag.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          rustup update stable --no-self-update
          rustup target add "$TARGET" --toolchain stable
          cargo +stable build --release --locked -p gridrun-cli --target "$TARGET"
      - name: Solve an example
        if: matrix.target != 'x86_64-apple-darwin'
        run: test "$("target/$TARGET/release/gridrun" solve examples/flood.txt)" = 14
      - name: Pack
        run: |
          name=gridrun-$TARGET
          mkdir dist "$name"
          cp -r README.md LICENSE-* docs examples "$name"
          if [[ $TARGET == *windows* ]]; then
            cp "target/$TARGET/release/gridrun.exe" "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "target/$TARGET/release/gridrun" "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Create the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum gridrun-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes gridrun-* SHA256SUMS
