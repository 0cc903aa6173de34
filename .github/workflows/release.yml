name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Refuse mismatched versions
        run: node scripts/check-version.mjs "$GITHUB_REF_NAME"
      - run: sudo apt-get update && sudo apt-get install -y ripgrep tmux zsh
      - run: .ci/run
      - run: npm pack
      - name: Publish the tarball as a release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" skim-*.tgz --verify-tag --generate-notes
