# Deploys a fleet from four runners, and judges it as one.
# It asks for no approval. If your other workflows do, see plan-approve-apply.yml, or this is a way around them.
name: Deploy the fleet

on: workflow_dispatch

permissions:
  contents: read

jobs:
  deploy:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - id: play
        uses: OWNER/ansible-playbook-action@v1
        # The merge job gives the verdict.
        continue-on-error: true
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          shard: ${{ matrix.shard }}/4
          fast: true
          summary: never
      - if: ${{ always() && steps.play.outputs.result_file }}
        uses: actions/upload-artifact@v7
        with:
          name: result-${{ matrix.shard }}
          path: ${{ steps.play.outputs.result_file }}
          overwrite: true

  merge:
    needs: deploy
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: result-*
          path: results
      - uses: OWNER/ansible-playbook-action@v1
        with:
          merge: results/**/*.json
          max_unreachable_hosts: 2%
