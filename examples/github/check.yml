# Save this as .github/workflows/check.yml in a learner's repository, or in the class's template.
# Put Orecart's git URL in ORECART below. It is not read from an organisation's variables, because a private
# repository on GitHub's free plan cannot read those.
name: Check

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - name: Install Orecart, outside the work that it judges
        env:
          ORECART: "" # git+https://…#COMMIT
        run: npm install --prefix "$RUNNER_TEMP/orecart" "${ORECART:?set ORECART in check.yml}"
      - name: Check the solution
        run: |
          "$RUNNER_TEMP/orecart/node_modules/.bin/orecart" check . --points 100
