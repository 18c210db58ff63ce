# Goes red when a host no longer matches the playbook.
name: Drift

on:
  schedule:
    - cron: "17 3 * * *"

permissions:
  contents: read

jobs:
  drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          check_mode: true
          diff: true
          fail_on: changed
          # One host may be down. A percentage is rounded down, so 5% allows none of fewer than 20.
          max_unreachable_hosts: 1
          retries: 2
