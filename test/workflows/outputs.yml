name: A later job reads a failed job's outputs
on: push
jobs:
  deploy:
    runs-on: ubuntu-latest
    outputs:
      reason: ${{ steps.play.outputs.reason }}
      stats: ${{ steps.play.outputs.stats }}
      failed_hosts: ${{ steps.play.outputs.failed_hosts }}
    steps:
      - uses: actions/checkout@v4
      - id: play
        uses: ./
        with:
          playbook: site.yml
          inventory: hosts.ini
  rollback:
    needs: deploy
    if: ${{ !cancelled() && startsWith(needs.deploy.outputs.failed_hosts, '["') }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - id: play
        uses: ./
        with:
          playbook: rollback.yml
          inventory: hosts.ini
          limit: ${{ needs.deploy.outputs.failed_hosts }}
      - env:
          SEEN: >-
            ${{ needs.deploy.outputs.reason }}
            ${{ fromJSON(needs.deploy.outputs.failed_hosts)[0] }}
            ${{ fromJSON(needs.deploy.outputs.stats).b.failed }}
            ${{ steps.play.outputs.changed_hosts }}
        run: echo "$SEEN" > "$SHARED/seen"
