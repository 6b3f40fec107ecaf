# goreleaser release --snapshot --clean
version: 2
project_name: bridgegame

before:
  hooks:
    - sh packaging/generate

builds:
  - env:
      - CGO_ENABLED=0
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    # The commit comes from Go's own stamp: GoReleaser knows none in a
    # repository that has no remote.
    flags: [-trimpath, -buildvcs=true]
    ldflags:
      - -s -w -X bridgegame/internal/cli.releaseVersion={{ .Version }}

snapshot:
  version_template: "{{ incpatch .Version }}-dev"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README*.md
      - docs/*
      - src: build/THIRD-PARTY-LICENSES
        strip_parent: true

nfpms:
  - formats: [deb]
    maintainer: The bridgegame authors
    section: games
    description: |-
      bridge-crossing game for the terminal
      Cross 3 to 20 cells by picking up or down, in Korean or English, as a
      dialogue of lines or in full screen. It also checks other programs that
      play the same game, and names their faults.
    contents:
      - src: build/man/*.1.gz
        dst: /usr/share/man/man1/
      - src: build/completions/bridgegame.bash
        dst: /usr/share/bash-completion/completions/bridgegame
      - src: build/completions/bridgegame.zsh
        dst: /usr/share/zsh/vendor-completions/_bridgegame
      - src: build/completions/bridgegame.fish
        dst: /usr/share/fish/vendor_completions.d/bridgegame.fish
      - src: packaging/lintian-overrides
        dst: /usr/share/lintian/overrides/bridgegame
      - src: LICENSE
        dst: /usr/share/doc/bridgegame/copyright
      - src: build/THIRD-PARTY-LICENSES
        dst: /usr/share/doc/bridgegame/THIRD-PARTY-LICENSES

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
