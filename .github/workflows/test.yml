name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          # The test of upgrading builds the first release.
          fetch-depth: 0
      - uses: ./.github/actions/tools
      - name: Install the packages that ./run would have to ask about
        run: |
          sudo apt-get update
          sudo apt-get install --no-install-recommends webkit2gtk-driver xvfb xauth fonts-liberation fonts-noto-core fonts-noto-cjk
      - run: ./run test --full
