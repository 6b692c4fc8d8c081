# Builds the Windows download, runs it under Wine, and attaches it to each release that is published.
name: Attach the Windows download

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends wine wine64
      - run: python -m pip install uv -e ".[test]"
      - run: python -m playwright install --with-deps chromium
      - run: echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - run: python .ci/windows/build.py dist/knockout-whist-windows.zip
      - run: python -m pytest -m long tests/browser/test_windows.py
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/knockout-whist-windows.zip

  attach:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: windows
      - run: gh release upload "$TAG" knockout-whist-windows.zip --clobber
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
