name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # aqtinstall 3.3 cannot install a later one on Windows. docs/android.md has the other reasons.
  QT_VERSION: 6.10.3
  TWENTY48_SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}/tree/${{ github.sha }}

jobs:
  # On Debian 12 with the game's own Qt, so that what is published is what has been measured.
  web:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - id: kit
        uses: actions/cache/restore@v5
        with:
          path: ~/.cache/twenty48/wasm-kit-*
          key: wasm-kit-${{ hashFiles('scripts/web-kit', 'scripts/lib/qt_kit.sh') }}
      - run: scripts/web-kit
      - if: steps.kit.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: ~/.cache/twenty48/wasm-kit-*
          key: ${{ steps.kit.outputs.cache-primary-key }}
      - run: scripts/web
      - run: scripts/test-web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build-web/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: web
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v6

      # First, so that a mistake in it does not wait for the whole build. Fills in what Qt and Gradle would.
      - name: Link the manifest
        run: |
          id=$(sed -n 's/^set(TWENTY48_APP_ID "\(.*\)")/\1/p' CMakeLists.txt)
          sed -e "s/<manifest /&package=\"$id\" /; s/\${applicationId}/$id/" \
            -e 's/-- %%INSERT_VERSION_[A-Z]*%% --/1/; s/-- %%INSERT_APP_LIB_NAME%% --/twenty48/' \
            app/packaging/android/AndroidManifest.xml >"$RUNNER_TEMP/AndroidManifest.xml"
          aapt2=$(printf '%s\n' "$ANDROID_HOME"/build-tools/*/aapt2 | tail -n 1)
          "$aapt2" compile --dir app/packaging/android/res -o "$RUNNER_TEMP/resources.zip"
          "$aapt2" link -I "$ANDROID_HOME/platforms/android-36/android.jar" --min-sdk-version 28 \
            --manifest "$RUNNER_TEMP/AndroidManifest.xml" -o "$RUNNER_TEMP/linked.apk" \
            "$RUNNER_TEMP/resources.zip"

      # Four kits, four builds and two emulators do not fit beside these.
      - name: Make room
        run: sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /opt/hostedtoolcache/CodeQL

      - name: Install the font and ImageMagick
        run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk imagemagick python3-fonttools

      # install-qt-action installs one kit, and the APK takes four.
      - name: Install Qt
        run: |
          pipx install 'aqtinstall==3.3.*'
          aqt install-qt linux desktop "$QT_VERSION" linux_gcc_64 --outputdir "$RUNNER_TEMP/Qt"
          for kit in android_arm64_v8a android_armv7 android_x86_64; do
            aqt install-qt all_os android "$QT_VERSION" "$kit" --outputdir "$RUNNER_TEMP/Qt" \
              --modules qtmultimedia
          done
          echo "QT_ANDROID_ROOT=$RUNNER_TEMP/Qt/$QT_VERSION" >>"$GITHUB_ENV"

      # The runner brings the SDK, NDK 27 and JDK 17.
      - name: Build a debug APK
        run: |
          apk=$(scripts/android)
          cp "$apk" twenty48-debug.apk

      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: twenty48-debug.apk
          if-no-files-found: error

      - name: Let the emulator use KVM
        run: sudo chown "$USER" /dev/kvm

      - name: Play on the oldest Android
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 28
          arch: x86_64
          script: scripts/android-smoke-test twenty48-debug.apk

      - name: Play on Android 16, with 16 KB pages
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          arch: x86_64
          target: google_apis_ps16k
          script: scripts/android-smoke-test twenty48-debug.apk

      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: android-screenshots
          path: build-android/screenshots

      # Without a key of your own, the release gets the debug APK.
      - name: Build and sign the release
        if: github.ref_type == 'tag'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          QT_ANDROID_KEYSTORE_PATH: ${{ runner.temp }}/release.keystore
          QT_ANDROID_KEYSTORE_ALIAS: ${{ secrets.ANDROID_KEYSTORE_ALIAS }}
          QT_ANDROID_KEYSTORE_STORE_PASS: ${{ secrets.ANDROID_KEYSTORE_STORE_PASS }}
          QT_ANDROID_KEYSTORE_KEY_PASS: ${{ secrets.ANDROID_KEYSTORE_KEY_PASS }}
        run: |
          if [[ -n $KEYSTORE ]]; then
            base64 --decode <<<"$KEYSTORE" >"$QT_ANDROID_KEYSTORE_PATH"
            scripts/android --release packages
          else
            install -D twenty48-debug.apk packages/twenty48-debug.apk
          fi
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: package-android
          path: packages/*
          if-no-files-found: error

  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: scripts/test
      - run: cpack -G DEB
        working-directory: build
      - uses: actions/upload-artifact@v7
        with:
          name: package-linux
          path: build/*.deb
          if-no-files-found: error

  # Packages that carry Qt must carry its licences, which Windows and macOS have no copy of.
  licences:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/upload-artifact@v7
        with:
          name: licences
          path: /usr/share/common-licenses/*GPL-3
          if-no-files-found: error

  desktop:
    name: ${{ matrix.name }}
    needs: licences
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-2022, package: zip }
          - { name: macos, runner: macos-15, package: dmg }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      # CMake reads these two on macOS.
      MACOSX_DEPLOYMENT_TARGET: '13.0'
      CMAKE_OSX_ARCHITECTURES: arm64;x86_64
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: licences
          path: build-licences
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          modules: qtmultimedia
          cache: true
      - run: >-
          cmake --preset release -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR"
          -DTWENTY48_LICENCE_DIR="$GITHUB_WORKSPACE/build-licences"
      - run: cmake --build --preset release --parallel 3
      - name: Package
        run: cpack -C Release
        working-directory: build
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: build/*.${{ matrix.package }}
          if-no-files-found: error
      # The offscreen platform finds no fonts on Windows by itself.
      - if: runner.os == 'Windows'
        run: echo "QT_QPA_FONTDIR=$WINDIR/Fonts" >>"$GITHUB_ENV"
      - run: ctest --preset release --parallel 3
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.name }}
          path: build/*.${{ matrix.package }}

  # It takes the package of each platform that has passed, whatever became of the others.
  release:
    if: ${{ github.ref_type == 'tag' && !cancelled() }}
    needs: [android, linux, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag names this version
        run: grep -F "project(Twenty48 VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: actions/download-artifact@v7
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
