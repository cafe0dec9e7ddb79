# Publishes the site on GitHub Pages. In the repository's settings, under Pages, set the source to GitHub Actions.
name: Pages
on:
  push:
    branches: [main]
  # The feed gains a day's puzzles only when the site is built on that day.
  schedule:
    - cron: "17 0 * * *"
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
env:
  # The repository that has gridpress's source, and the commit to build.
  GRIDPRESS_URL: YOUR_URL
  GRIDPRESS_COMMIT: YOUR_COMMIT
jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - if: env.GRIDPRESS_URL == 'YOUR_URL' || env.GRIDPRESS_COMMIT == 'YOUR_COMMIT'
        run: |
          echo "::error::Set GRIDPRESS_URL and GRIDPRESS_COMMIT in .github/workflows/pages.yml"
          exit 1
      - uses: actions/checkout@v6
      - id: cache
        uses: actions/cache@v5
        with:
          path: ~/.cargo/bin/gridpress
          key: gridpress-${{ env.GRIDPRESS_COMMIT }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: |
          rustup update stable
          cargo install --locked --git "$GRIDPRESS_URL" --rev "$GRIDPRESS_COMMIT" gridpress
      - id: pages
        uses: actions/configure-pages@v6
      - run: gridpress check
      - run: gridpress build --base-url "$BASE_URL" --feed-through "$(date -u +%F)"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true
      - id: deployment
        uses: actions/deploy-pages@v5
