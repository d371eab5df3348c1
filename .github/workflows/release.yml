# On a tag such as v0.2.0, makes a release with an archive for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        # The older Linux, since the programs need a C library as new as their builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      # The data and the fixtures are embedded as they are, on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable
      - if: runner.os == 'Linux'
        run: |
          archive=$(tools/release)
          mkdir dist
          mv "$archive" dist/
      - if: runner.os != 'Linux'
        run: |
          cargo build --release --locked --bins
          name="polterex-${GITHUB_REF_NAME#v}-$RUNNER_ARCH-$RUNNER_OS"
          mkdir dist "$name"
          cp -R README.md docs "$name"
          if [[ $RUNNER_OS == Windows ]]; then
            cp target/release/polterex{,-mapgen,-tune}.exe "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp target/release/polterex{,-mapgen,-tune} "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
