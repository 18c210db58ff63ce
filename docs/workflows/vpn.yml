# Reaches hosts on a private network through WireGuard.
# It asks for no approval. If your other workflows do, see plan-approve-apply.yml, or this is a way around them.
name: Deploy through a VPN

on: workflow_dispatch

permissions:
  contents: read

jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - env:
          CONFIG: ${{ secrets.WIREGUARD_CONFIG }}
        run: |
          sudo apt-get update -qq && sudo apt-get install -y -qq wireguard-tools
          printenv CONFIG | sudo install -m 600 /dev/stdin /etc/wireguard/wg0.conf
          sudo wg-quick up wg0
      - uses: OWNER/ansible-playbook-action@v1
        with:
          playbook: site.yml
          inventory: inventories/prod
          key: ${{ secrets.SSH_KEY }}
          known_hosts: ${{ vars.KNOWN_HOSTS }}
          # A new tunnel can drop its first packets.
          retries: 2
      - if: always()
        run: sudo wg-quick down wg0; sudo rm -f /etc/wireguard/wg0.conf
