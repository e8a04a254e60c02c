name: Long tests

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  soak:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements*.lock
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: make soak
        env:
          CHROMIUM: google-chrome

  browsers:
    runs-on: ubuntu-latest
    # Debian 12 and root, where the tests install their own browsers and broker.
    container:
      image: node:22-bookworm
      options: --shm-size=1g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: apt-get update -qq && apt-get install -qq --yes python3-venv
      - uses: mamba-org/setup-micromamba@v3 # for geckodriver
      - run: make test-browsers
        env:
          HOME: /root # Firefox refuses a home that belongs to another user
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screens
          path: build/engines
