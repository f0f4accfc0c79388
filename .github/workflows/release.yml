name: Release
on:
  release:
    types: [published]
jobs:
  archives:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        run: rustup default 1.95 && cargo xtask dist
      # A binary needs the glibc that it was built with or a later one, and this image has 2.28.
      - if: runner.os == 'Linux'
        run: |
          rustup default 1.95
          docker run --rm -v "$PWD:/src" -v "$(rustc --print sysroot):/rust" -w /src \
            quay.io/pypa/manylinux_2_28_x86_64 sh -c 'PATH=/rust/bin:$PATH cargo xtask dist'
          docker run --rm -v "$PWD:/src" ubuntu:22.04 /src/target/release/numeron score 017 718
      - run: gh release upload "$GITHUB_REF_NAME" target/dist/*.tar.gz
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
  wheels:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64 }
          - { os: ubuntu-24.04-arm, target: aarch64 }
          - { os: macos-latest, target: universal2-apple-darwin }
          - { os: windows-latest, target: x64 }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: "1.95"
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out wheels
      - run: pip install wheels/*.whl gymnasium matplotlib pandas pytest && pytest
      - run: gh release upload "$GITHUB_REF_NAME" wheels/*.whl
        env:
          GH_TOKEN: ${{ github.token }}
  site:
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh workflow run site.yml --repo "$GITHUB_REPOSITORY" --field tag="$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
