# A GitHub Actions workflow that stops a bad bot. Copy it to .github/workflows/ in a project with data/, tests/,
# config.yml and a requirements.txt. The three nlupipe commands work the same in any other CI.
#
# nlupipe is on no package index, so its line in requirements.txt must say where it is. Use one of these:
#   nlupipe @ git+https://HOST/OWNER/nlupipe@COMMIT
#   ./vendor/nlupipe-VERSION-py3-none-any.whl          (made in a clone by: pip wheel --no-deps -w vendor .)
name: NLU

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          cache: pip
      - name: Install
        run: pip install -r requirements.txt
      - name: Keep the encoder between runs
        uses: actions/cache@v4
        with:
          path: |
            ~/.cache/huggingface
            ~/.cache/nlupipe
          key: encoder-${{ hashFiles('config.yml', 'requirements.txt') }}

      # Add --fail-on-warnings to be strict.
      - name: Check the data
        run: nlupipe data validate

      - name: Train
        run: nlupipe train

      # Set each minimum a little below what the bot scores today.
      # To fail on any fall, commit a summary.json and add: --baseline tests/baseline.json --tolerance 0.02
      # With no test sentences of your own, replace "-u tests" with --cross-validation.
      - name: Test
        run: nlupipe test -u tests --min intent_accuracy=0.8 --min slot_f1=0.7

      - name: Show the summary on the run's page
        if: ${{ !cancelled() && hashFiles('results/summary.md') != '' }}
        run: cat results/summary.md >> "$GITHUB_STEP_SUMMARY"
      - name: Keep the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: nlu-reports
          path: results/
          if-no-files-found: ignore
