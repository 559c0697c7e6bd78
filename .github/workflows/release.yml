# Builds the binaries, the wheels, the site and the npm package for a tag, and attaches them to a
# draft release. It publishes nothing to any registry.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  native:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: x86_64-linux }
          - { os: ubuntu-22.04-arm, name: aarch64-linux }
          - { os: macos-latest, name: aarch64-macos }
          - { os: windows-latest, name: x86_64-windows, ending: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo build --release --locked --package ninebit
      - name: Pack the binary with its licences
        run: |
          mkdir dist ninebit
          cp "target/release/ninebit${{ matrix.ending }}" README.md LICENSE-* crates/render/fonts/OFL.txt ninebit
          tar -czf "dist/ninebit-${GITHUB_REF_NAME}-${{ matrix.name }}.tar.gz" ninebit
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist --target-dir target/wheel
          manylinux: auto
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: cargo xtask web
      - run: |
          mkdir dist
          cp target/web/*.tgz dist
          tar -czf "dist/ninebit-${GITHUB_REF_NAME}-site.tar.gz" -C target/web site
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist

  draft:
    needs: [native, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
