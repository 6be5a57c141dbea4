name: Tools
description: Rust and Node.js, and the cache of what ./run installs for itself

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cache/small-realms
          ~/.cache/trunk
          ~/.cargo/registry
        key: tools-${{ github.job }}-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
        restore-keys: tools-
    - name: Use the Rust that the lints were written for
      shell: bash
      run: |
        rustup toolchain install 1.96.0 --profile default --target wasm32-unknown-unknown
        rustup default 1.96.0
