# Rolls back the hosts that failed, and no others.
# It asks for no approval. If your other workflows do, see plan-approve-apply.yml, or this is a way around them.
name: Deploy with rollback

on: workflow_dispatch

permissions:
  contents: read

jobs:
  deploy:
    runs-on: ubuntu-latest
    outputs:
      failed_hosts: ${{ steps.play.outputs.failed_hosts }}
    steps:
      - uses: actions/checkout@v7
      - id: play
        uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}

  rollback:
    needs: deploy
    # Without !cancelled(), a job is skipped when one that it needs has failed.
    if: ${{ !cancelled() && needs.deploy.result == 'failure' && needs.deploy.outputs.failed_hosts != '[]' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: rollback.yml
          inventory: inventories/prod
          # GitHub empties an output that holds masked text. null is refused, where an empty limit is every host.
          limit: ${{ needs.deploy.outputs.failed_hosts || 'null' }}
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
