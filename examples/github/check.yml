# Save this as .github/workflows/check.yml in a learner's repository, or in the class's template.
# Set the variable ORECART, of the repository or its organisation, to Orecart's git URL: git+https://…#COMMIT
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
          ORECART: ${{ vars.ORECART }}
        run: npm install --prefix "$RUNNER_TEMP/orecart" "${ORECART:?set the variable ORECART}"
      - name: Check the solution
        run: |
          "$RUNNER_TEMP/orecart/node_modules/.bin/orecart" check . --points 100
