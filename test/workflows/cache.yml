# The second job finds the collection's source gone, so it passes only if the cache has it.
on: push

jobs:
  first:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          playbook: site.yml
          inventory: hosts.ini
          requirements: requirements.yml
          cache: true
      - run: rm "$SHARED/collection.tar.gz"

  second:
    needs: first
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: play
        uses: ./
        with:
          playbook: site.yml
          inventory: hosts.ini
          requirements: requirements.yml
          cache: true
      - env:
          SEEN: ${{ steps.play.outputs.status }} ${{ steps.play.outputs.ok }}
        run: echo "$SEEN" > "$SHARED/seen"
