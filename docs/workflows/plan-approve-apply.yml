# Plans, waits until a reviewer of the production environment approves, and applies only that plan.
name: Plan, approve and apply

on: workflow_dispatch

permissions:
  contents: read

# From the plan to the end of the apply, no other run touches the hosts.
concurrency:
  group: production
  # Without this, a newer run cancels the one that is waiting.
  queue: max

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: plan
        uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          check_mode: true
          diff: true
      - uses: actions/upload-artifact@v7
        with:
          name: plan
          path: ${{ steps.plan.outputs.result_file }}
          overwrite: true

  apply:
    needs: plan
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: plan
          path: ${{ runner.temp }}/plan
      - uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          approved_plan: ${{ runner.temp }}/plan/*.json
          fail_on: unplanned
