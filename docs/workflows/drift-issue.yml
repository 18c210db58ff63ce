# Keeps one issue open, and up to date, for as long as some host has drifted or the plan fails.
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
      - if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          OUTCOME: ${{ steps.plan.outcome }}
          DRIFTED: ${{ steps.plan.outputs.has_changes }}
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        run: |
          title="Hosts have drifted"
          number=$(gh issue list --search "in:title \"$title\"" --json number --jq '.[0].number // empty')
          if [ "$OUTCOME" != success ]; then
            body="The plan failed, so drift is not known. See $RUN"
          elif [ "$DRIFTED" = true ]; then
            body="Some hosts would change. The plan is at $RUN"
          else
            [ -z "$number" ] || gh issue close "$number" --comment "Nothing would change in $RUN"
            exit 0
          fi
          if [ -n "$number" ]; then
            gh issue edit "$number" --body "$body"
          else
            gh issue create --title "$title" --body "$body"
          fi
