# Plans and applies only what has changed, and once a week reports what the hosts lack.
# Nothing is deployed without an approved plan. When an apply is refused or the report is red, run catch-up.yml.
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
    if: github.event_name != 'schedule'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          changed_since: last_apply
          check_mode: ${{ github.event_name == 'pull_request' }}
          approved_plan: ${{ github.event_name == 'push' && 'pull_request' || '' }}
          fail_on: unplanned
          diff: true
          comment: always

  weekly:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # The roles that differ from what was last applied. Give it the apply's variables and vault password too.
      - id: owed
        uses: OWNER/ansible-playbook-action@v1
        with:
          title: Not yet applied
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          changed_since: last_apply
          impact_only: true
      # A plan of everything, which also finds drift and lists the handlers that are owed.
      - id: plan
        uses: OWNER/ansible-playbook-action@v1
        with:
          title: Drift
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          changed_since: ever
          check_mode: true
          diff: true
          fail_on: changed
      # Check mode does not show all that is owed, such as a command that has changed.
      - if: ${{ !cancelled() }}
        env:
          HOSTS: ${{ steps.owed.outputs.affected_hosts || '[]' }}
          HANDLERS: ${{ steps.plan.outputs.owed_handlers || '[]' }}
        run: |
          if [ "$HOSTS" != "[]" ] || [ "$HANDLERS" != "[]" ]; then
            echo "::error::This branch still owes roles on $HOSTS, and the handlers $HANDLERS. Run the workflow Catch up."
            exit 1
          fi
