name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # What the container runs, and the oldest that package.json allows.
        node: [24, 20]
    # Debian, whose packages .ci/run installs. Ubuntu's Chromium is a snap.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v5
        with:
          # The install checks clone this checkout.
          fetch-depth: 0
          persist-credentials: false
      - name: Own the checkout, so that git trusts it
        run: chown -R "$(id -u)" .
      - run: .ci/run
