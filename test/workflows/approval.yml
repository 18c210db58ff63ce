# The plan job's result file goes to the apply job through a shared folder, since act has no artifact service here.
on: push

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: plan
        uses: ./
        with:
          playbook: deploy.yml
          inventory: remote.ini
          key: key
          known_hosts: known_hosts
          check_mode: true
          diff: true
      - env:
          RESULT: ${{ steps.plan.outputs.result_file }}
        run: cp "$RESULT" "$SHARED"

  apply:
    needs: plan
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v7
      - id: apply
        uses: ./
        with:
          playbook: deploy.yml
          inventory: remote.ini
          key: key
          known_hosts: known_hosts
          approved_plan: ${{ env.SHARED }}/*.json
      - env:
          SEEN: ${{ steps.apply.outputs.status }} ${{ steps.apply.outputs.changed }} ${{ steps.apply.outputs.unplanned }}
        run: echo "$SEEN" > "$SHARED/seen"
