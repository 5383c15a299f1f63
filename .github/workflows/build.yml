name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  QT_VERSION: 6.10.1

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6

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
      - name: Build the APK
        run: |
          apk=$(scripts/android)
          cp "$apk" twenty48.apk

      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: twenty48.apk
          if-no-files-found: error

      - name: Let the emulator use KVM
        run: sudo chown "$USER" /dev/kvm

      - name: Play on the oldest Android
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 28
          arch: x86_64
          script: scripts/android-smoke-test twenty48.apk

      - name: Play on Android 16, with 16 KB pages
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          arch: x86_64
          target: google_apis_ps16k
          script: scripts/android-smoke-test twenty48.apk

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
          name: linux
          path: build/*.deb
          if-no-files-found: error

  desktop:
    name: ${{ matrix.name }}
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
    steps:
      - uses: actions/checkout@v6
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          modules: qtmultimedia
          cache: true
      - run: cmake --preset release -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR"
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
