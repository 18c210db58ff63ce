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
          max_unreachable_hosts: 5%
          retries: 2
