# Keeps one issue open for as long as some host has drifted.
name: Drift issue

on:
  schedule:
    - cron: "17 3 * * *"

permissions:
  contents: read
  issues: write

jobs:
  drift:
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
      - env:
          GH_TOKEN: ${{ github.token }}
          DRIFTED: ${{ steps.plan.outputs.has_changes }}
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        run: |
          number=$(gh issue list --search 'in:title "Hosts have drifted"' --json number --jq '.[0].number')
          if [ "$DRIFTED" = true ] && [ -z "$number" ]; then
            gh issue create --title "Hosts have drifted" --body "The plan is at $RUN"
          elif [ "$DRIFTED" = false ] && [ -n "$number" ]; then
            gh issue close "$number" --comment "Nothing would change in $RUN"
          fi
