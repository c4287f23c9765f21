# Publishes the playground. In the repository's settings, the source of Pages has to be "GitHub Actions".
name: pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Build
        env:
          RUSTUP_TOOLCHAIN: stable
          GRIDRUN_HOME: ${{ github.server_url }}/${{ github.repository }}
        run: |
          rustup toolchain install stable --no-self-update --profile minimal --target wasm32-unknown-unknown
          web/build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
