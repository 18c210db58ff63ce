# A pull request's plan, its merge, and the next merge, as jobs that share only the cache and the plan.
on: push

jobs:
  first:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with: { playbook: site.yml, inventory: hosts.ini, changed_since: last_apply }

  pull-request:
    needs: first
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: sed -i s/80/81/ group_vars/all.yml
      - id: plan
        uses: ./
        with: { playbook: site.yml, inventory: hosts.ini, changed_since: last_apply, check_mode: true, diff: true }
      - env:
          RESULT: ${{ steps.plan.outputs.result_file }}
        run: cp "$RESULT" "$SHARED"

  merge:
    needs: pull-request
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: sed -i s/80/81/ group_vars/all.yml
      - id: apply
        uses: ./
        with:
          playbook: site.yml
          inventory: hosts.ini
          changed_since: last_apply
          approved_plan: ${{ env.SHARED }}/*.json
          fail_on: unplanned
      - env:
          SEEN: ${{ steps.apply.outputs.status }} ${{ steps.apply.outputs.changed }}
        run: echo "$SEEN" > "$SHARED/seen"

  next-merge:
    needs: merge
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: sed -i s/80/81/ group_vars/all.yml
      - id: apply
        uses: ./
        with: { playbook: site.yml, inventory: hosts.ini, changed_since: last_apply }
      - env:
          SEEN: ${{ steps.apply.outputs.status }} ${{ steps.apply.outputs.affected_hosts }}
        run: echo "$SEEN" >> "$SHARED/seen"
