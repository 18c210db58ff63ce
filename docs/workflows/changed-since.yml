# Plans and applies only what has changed, and runs everything once a week.
name: Deploy what changed

on:
  pull_request:
  push:
    branches: [main]
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: ansible-${{ github.ref }}
  # Without this, a newer run cancels the one that is waiting.
  queue: max

jobs:
  ansible:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          changed_since: ${{ github.event_name == 'schedule' && 'ever' || 'last_apply' }}
          check_mode: ${{ github.event_name == 'pull_request' }}
          approved_plan: ${{ github.event_name == 'push' && 'pull_request' || '' }}
          fail_on: unplanned
          diff: true
          comment: ${{ github.event_name == 'schedule' && 'never' || 'always' }}
