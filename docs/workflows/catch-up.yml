# Goes with changed-since.yml. Deploys what the default branch still owes, and undoes drift, once a reviewer approves.
# Give the production environment required reviewers. Without them, GitHub does not wait.
name: Catch up

on: workflow_dispatch

permissions:
  contents: read

# The group of changed-since.yml. Its applies wait until this one is done or rejected.
concurrency:
  group: ansible-${{ github.ref }}
  # Without this, a newer run cancels the one that is waiting.
  queue: max

jobs:
  plan:
    # Another branch has code that was not merged, and a record of its own.
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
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
          changed_since: ever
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
          # Records the apply, so that the next merge owes nothing.
          changed_since: ever
          approved_plan: ${{ runner.temp }}/plan/*.json
          fail_on: unplanned
