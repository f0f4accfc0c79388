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
      - run: rustup default 1.95
      - run: cargo xtask dist
      - run: gh release upload "$GITHUB_REF_NAME" target/dist/*.tar.gz
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95 && rustup target add wasm32-unknown-unknown
      - run: cargo xtask web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - uses: actions/deploy-pages@v4
