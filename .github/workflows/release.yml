# Builds the binary and the wheel for Linux, macOS and Windows, as artifacts of the run.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal
      - run: cargo +stable install --locked --path . --root dist
      - run: dist/bin/keypeg tree --strategy optimal
        shell: bash
      # An artifact would lose the binary's permission to run.
      - run: tar -czf "keypeg-$RUNNER_OS-$RUNNER_ARCH.tar.gz" LICENSE-* -C dist/bin . -C ../../crates/rules/words NOTICE.txt
        shell: bash
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: stable
          manylinux: "2_28"
          args: --release --locked --manifest-path crates/python/Cargo.toml --out wheels
      - uses: actions/upload-artifact@v7
        with:
          name: keypeg-${{ runner.os }}-${{ runner.arch }}
          path: |
            keypeg-*.tar.gz
            wheels/*.whl
          if-no-files-found: error
