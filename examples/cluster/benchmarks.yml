# Copy this to .github/workflows/. It runs tare.toml on four machines, and writes the verdicts to the run's summary.
# Set the repository variable TARE to the URL of an archive, tare-<version>-linux-x64.tar.gz, or of tare's git repository.
# Whatever a person can type reaches the scripts through env, and never through an expression inside them.
name: Benchmarks

on:
  pull_request:
  workflow_dispatch:
    inputs:
      against:
        description: The branch, tag or commit to compare with
        default: main
      entries:
        description: Entries of tare.toml, separated by commas (default is all)

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # One tare and one baseline for all shards, however late they start.
  prepare:
    runs-on: ubuntu-latest
    outputs:
      baseline: ${{ steps.baseline.outputs.commit }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Find the baseline
        id: baseline
        env:
          AGAINST: ${{ inputs.against || github.event.pull_request.base.sha }}
        run: |
          commit=$(git rev-parse --verify --quiet "refs/remotes/origin/$AGAINST^{commit}" ||
            git rev-parse --verify --end-of-options "$AGAINST^{commit}")
          echo "commit=$commit" >>"$GITHUB_OUTPUT"
      - uses: actions/setup-java@v5
        if: ${{ !endsWith(vars.TARE, '.tar.gz') }}
        with:
          distribution: temurin
          java-version: 25
      - name: Get tare
        env:
          TARE: ${{ vars.TARE }}
        run: |
          cd "$RUNNER_TEMP"
          if [[ ${TARE:?set the repository variable TARE} == *.tar.gz ]]; then
            curl --fail --silent --show-error --location --output tare.tar.gz --url "$TARE"
          else
            git clone --depth=1 -- "$TARE" source
            source/build -Pdist -DskipTests package
            cp source/dist/target/tare-*.tar.gz tare.tar.gz
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: tare
          path: ${{ runner.temp }}/tare.tar.gz
          overwrite: true

  shard:
    needs: prepare
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      # Set up here whatever your build needs.
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - uses: actions/download-artifact@v5
        with:
          name: tare
          path: ${{ runner.temp }}/tare
      - name: Measure
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
          BASELINE: ${{ needs.prepare.outputs.baseline }}
          ENTRIES: ${{ inputs.entries }}
        run: |
          tar -xzf "$RUNNER_TEMP/tare/tare.tar.gz" -C "$RUNNER_TEMP/tare" --strip-components=1
          IFS=, read -ra entries <<<"$ENTRIES"
          status=0
          "$RUNNER_TEMP/tare/bin/tare" suite --shard="$SHARD" --against="$BASELINE" --out="$RUNNER_TEMP/shard" \
            -- "${entries[@]}" || status=$?
          # A failed benchmark or gate is in the result, and is for the merge to report.
          [[ $status == [0134] ]]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/shard/*-suite-result.json # the logs beside it are not redacted
          if-no-files-found: error
          overwrite: true

  merge:
    needs: [prepare, shard]
    if: ${{ !cancelled() && needs.prepare.result == 'success' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: tare
          path: ${{ runner.temp }}/tare
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          path: shards
      - name: Merge
        run: |
          tar -xzf "$RUNNER_TEMP/tare/tare.tar.gz" -C "$RUNNER_TEMP/tare" --strip-components=1
          mkdir -p shards merged
          status=0
          "$RUNNER_TEMP/tare/bin/tare" merge shards --out=merged \
            --export-markdown=merged/summary.md --export-html=merged/report.html 2>errors.txt || status=$?
          cat errors.txt >&2
          if [[ -s merged/summary.md ]]; then
            head -c 1000000 merged/summary.md # GitHub drops a summary of over 1 MiB
          else
            printf '# Benchmarks: not merged\n\n'
            sed 's/^/    /' errors.txt
          fi >>"$GITHUB_STEP_SUMMARY"
          exit "$status"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: merged
          path: merged
          overwrite: true
