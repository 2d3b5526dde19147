name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # Debian 12's C library is older than the runner's, so the binary runs on more systems.
          - { name: linux-x86_64, runner: ubuntu-24.04, container: "swift:6.3-bookworm" }
          - { name: linux-aarch64, runner: ubuntu-24.04-arm, container: "swift:6.3-bookworm" }
          - { name: macos-universal, runner: macos-26, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - run: .github/actions/icon-gallery/build Binary arm64 x86_64
      - name: Try the binary, and that it is the version of the tag
        run: |
          test "$(Binary/icon-gallery --version)" = "icon-gallery ${GITHUB_REF_NAME#v}"
          Binary/icon-gallery build Content --strict
      - env:
          NAME: ${{ matrix.name }}
        run: tar -czf "icon-gallery-$NAME.tar.gz" -C Binary icon-gallery
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: icon-gallery-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum icon-gallery-*.tar.gz > SHA256SUMS
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes icon-gallery-*.tar.gz SHA256SUMS
