# Publishes `azul-aurum site`. It has never been run. See docs/site.md.
name: Publish the course

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions: {}

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: pip install .
      - run: azul-aurum site public
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
