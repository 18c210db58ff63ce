version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ["*"]
  # CI fails such a pull request until `npm run bundle` has been run on it.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      packages:
        patterns: ["*"]
        exclude-patterns: [node-pty]
