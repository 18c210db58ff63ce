name: CI

on:
  push:
    branches: [main]
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
      # For ansible-core 2.14, which only pip has here.
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      # The tests' own users must reach the Ansible in .tools/.
      - run: chmod o+x ~
      # As root, so that the tests of sudo and passwords run too.
      - run: sudo env "PATH=$PATH" CI=true bash .ci/run

  versions:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        ansible: ["2.14", "2.16", "2.17", "2.19", "2.20", "2.21", "2.22"]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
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

  release:
    if: github.ref_type == 'tag'
    needs: [test, versions, example]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
