# Comments on each pull request with what it would change, and after the merge applies only that.
name: Plan and apply

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write

jobs:
  plan:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    concurrency:
      group: plan-${{ github.ref }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          # The pull request's code runs with this key.
          key: ${{ secrets.PLAN_SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          check_mode: true
          diff: true
          comment: always

  apply:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    # One apply at a time, and never cancelled halfway.
    concurrency:
      group: production
      # Without this, a newer run cancels the one that is waiting.
      queue: max
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          approved_plan: pull_request
          fail_on: unplanned
          comment: always
          timeout: 30m
