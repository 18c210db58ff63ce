name: A matrix of shards and its merge
on: push
jobs:
  deploy:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      - id: play
        uses: ./
        with:
          playbook: site.yml
          inventory: hosts.ini
          shard: ${{ matrix.shard }}/3
      - if: ${{ !cancelled() }}
        env:
          RESULT: ${{ steps.play.outputs.result_file }}
        run: cp "$RESULT" "$SHARED"
  merge:
    needs: deploy
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - id: fleet
        uses: ./
        with:
          merge: ${{ env.SHARED }}/*.json
          max_failed_hosts: 25%
      - env:
          SEEN: ${{ steps.fleet.outputs.status }} ${{ steps.fleet.outputs.ok }} ${{ steps.fleet.outputs.failed_hosts }}
        run: echo "$SEEN" > "$SHARED/seen"
