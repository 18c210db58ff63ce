# Shows on every pull request what would fail, and each file as it will be. It has no secret, so a fork's run works too.
name: Check
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/ansible-playbook-action@v1
        with:
          ansible_version: 13
          playbook: site.yml
          inventory: inventories/prod
          validate: true
          compare_with: HEAD^
          comment: always
