#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image. Orecart's tarball is expected beside it.
set -euo pipefail
cd "$(dirname "$0")"

# Ubuntu 22.04's own Node is too old.
if ! node -e 'process.getBuiltinModule("node:fs")' 2>/dev/null; then
  releases=${NODE_RELEASES:-https://nodejs.org/dist/latest-v22.x}
  curl -fsSL "$releases/SHASUMS256.txt" | grep 'linux-x64\.tar\.gz$' > node.sha256
  read -r _ archive < node.sha256
  curl -fsSLO "$releases/$archive"
  sha256sum --check node.sha256
  mkdir -p node
  tar -xzf "$archive" -C node --strip-components 1
  export PATH="$PWD/node/bin:$PATH"
fi

npm install --prefix . ./orecart-*.tgz
