# Hands a value from the playbook's set_stats task to a later job.
# It asks for no approval. If your other workflows do, see plan-approve-apply.yml, or this is a way around them.
name: Deploy and announce

on: workflow_dispatch

permissions:
  contents: read

jobs:
  deploy:
    runs-on: ubuntu-latest
    outputs:
      release: ${{ fromJSON(steps.play.outputs.custom_stats).run.release }}
    steps:
      - uses: actions/checkout@v7
      # Set the value with run_once, or Ansible adds up one copy for each host.
      - id: play
        uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}

  announce:
    needs: deploy
    runs-on: ubuntu-latest
    steps:
      # Through env, so that the shell never reads a host's text as code.
      - env:
          RELEASE: ${{ needs.deploy.outputs.release }}
        run: echo "Deployed $RELEASE"
