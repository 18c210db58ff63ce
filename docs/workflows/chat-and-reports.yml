# Keeps the page and the JUnit file, and tells a chat channel when the deployment did not pass.
# It asks for no approval. If your other workflows do, see plan-approve-apply.yml, or this is a way around them.
name: Deploy and tell

on: workflow_dispatch

permissions:
  contents: read

jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: play
        uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          html_report: ansible.html
          junit_report: ansible.xml
      # Not zipped, so that it opens in the browser.
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          path: ansible.html
          archive: false
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: junit
          path: ansible.xml
      # Through env and jq, so that a task's name stays text. Slack and Mattermost take this body.
      - if: always() && steps.play.outputs.status != 'success'
        env:
          MESSAGE: ${{ steps.play.outputs.message }}
          WEBHOOK: ${{ secrets.CHAT_WEBHOOK }}
        run: |
          jq -n '{text: ("Deploy: " + env.MESSAGE | gsub("<"; "&lt;"))}' | curl --fail --silent --show-error --json @- "$WEBHOOK"
