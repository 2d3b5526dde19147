name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: swift:6.3-bookworm
    steps:
      - uses: actions/checkout@v6
      - name: Install what the image lacks
        run: apt-get update -qq && apt-get install -y -qq python3 python3-venv
      - run: .ci/run

  macos:
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v6
      - run: swift test
      - run: swift run -c release icon-gallery build Content --strict
