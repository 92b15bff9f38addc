packages:
  - packages/*
  - apps/*
  - tools/*
# Lets `npm start` and `npm test` work on a fresh clone.
verifyDepsBeforeRun: install
# Lets another pnpm version build packages/core as a git dependency.
pmOnFail: ignore
# esbuild's binary arrives as an optional dependency, so its install script is not needed.
ignoredBuiltDependencies:
  - core-js
  - esbuild
updateNotifier: false
# The silence in .npmrc is meant for npm alone.
loglevel: info
