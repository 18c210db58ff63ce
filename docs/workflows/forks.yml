# Plans a pull request that has secrets. For one from a fork or from Dependabot, which has none, says what it affects.
name: Plan or impact

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  plan:
    runs-on: ubuntu-latest
    env:
      HAS_KEY: ${{ secrets.PLAN_SSH_KEY != '' }}
    steps:
      - uses: actions/checkout@v7
      - if: env.HAS_KEY == 'true'
        uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.PLAN_SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          check_mode: true
          diff: true
          comment: always
      # A fork's token is read-only, so the report is in the job summary.
      - if: env.HAS_KEY != 'true'
        uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          # The checkout is the merge commit, so this is the base that it was merged into. base.sha can be older.
          changed_since: HEAD^
          impact_only: true
