name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: ./run package
      - name: Check that the tag names this version
        run: test "$(release/realms --version)" = "realms ${GITHUB_REF_NAME#v}"
      - run: ./run smoke
      - name: Gather the files
        run: |
          mkdir files
          cp release/small-realms-site.zip dist/downloads/* files
          tar --create --gzip --file files/realms-linux-x86_64.tar.gz --directory release realms
      - uses: actions/upload-artifact@v6
        with: { name: dist, path: dist }
      - uses: actions/upload-artifact@v6
        with: { name: files-site, path: files }

  macos:
    needs: site
    runs-on: macos-15
    timeout-minutes: 60
    env:
      REALMS_SITE: ${{ github.workspace }}/dist
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with: { name: dist, path: dist }
      - name: Build one command for both kinds of Mac
        run: |
          rustup toolchain install 1.96.0 --profile minimal --target aarch64-apple-darwin,x86_64-apple-darwin
          cargo +1.96.0 build --release --locked --package realms --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output realms target/*-apple-darwin/release/realms
          ./realms pack check packs/town-council.json
          zip realms-macos.zip realms
      - uses: actions/upload-artifact@v6
        with: { name: files-macos, path: realms-macos.zip }

  windows:
    needs: site
    runs-on: windows-2025
    timeout-minutes: 60
    env:
      REALMS_SITE: ${{ github.workspace }}\dist
      # A school's computer may lack the Visual C++ runtime.
      RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with: { name: dist, path: dist }
      - name: Build the command
        shell: bash
        run: |
          rustup toolchain install 1.96.0 --profile minimal --no-self-update
          cargo +1.96.0 build --release --locked --package realms
          target/release/realms.exe pack check packs/town-council.json
          cp target/release/realms.exe realms-windows-x86_64.exe
      - uses: actions/upload-artifact@v6
        with: { name: files-windows, path: realms-windows-x86_64.exe }

  publish:
    needs: [site, macos, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with: { pattern: files-*, merge-multiple: true }
      - name: Write the checksums
        run: sha256sum -- * > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --title "Small Realms ${GITHUB_REF_NAME#v}" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
