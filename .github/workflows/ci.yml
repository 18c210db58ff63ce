name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2
      # As root, so that the tests of sudo and passwords run too.
      - run: sudo env "PATH=$PATH" CI=true bash .ci/run

  versions:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        ansible: ["2.14", "2.16", "2.17", "2.19", "2.20", "2.21", "2.22"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.ansible == '2.14' && '3.11' || startsWith(matrix.ansible, '2.2') && '3.13' || '3.12' }}
      - run: npm run test:versions -- ${{ matrix.ansible }}

  example:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest]
        tty: [false, true]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: command -v ansible-playbook || pipx install ansible-core
      - id: play
        uses: ./
        with:
          directory: docs/example
          playbook: site.yml
          inventory: hosts.ini
          tty: ${{ matrix.tty }}
      - if: fromJSON(steps.play.outputs.stats).web2.rescued != 1
        run: exit 1
      # Far more than a named pipe holds on macOS.
      - run: |
          echo '- {hosts: localhost, gather_facts: false, tasks: [fail: {msg: "{{ 1000000 * letter }}"}], vars: {letter: x}, ignore_errors: true}' > large.yml
      - uses: ./
        with:
          playbook: large.yml
          tty: ${{ matrix.tty }}
          timeout: 2m
