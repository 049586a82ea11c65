# make dist runs this. It publishes nothing.
version: 2
project_name: queens

snapshot:
  version_template: "{{ .Env.VERSION }}"

before:
  hooks:
    - sh -c 'mkdir -p .releaser/completions && for shell in bash zsh fish; do CGO_ENABLED=0 go run -trimpath ./cmd/queens completion $shell > .releaser/completions/queens.$shell || exit; done'

builds:
  - main: ./cmd/queens
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: [-s -w]
    goos: [linux, darwin]
    goarch: [amd64, arm64]

archives:
  - name_template: "queens_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - docs
      - deploy
      - {src: .releaser/completions/*, dst: completions}

nfpms:
  - formats: [deb]
    file_name_template: "queens_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    description: A persistent batch system for the n-queens problem
    maintainer: The queens project
    license: MIT
    section: math
    suggests: [postgresql, redis-server]
    contents:
      - {src: deploy/*.service, dst: /lib/systemd/system/}
      - {src: deploy/queens.env, dst: /etc/queens.env, type: config|noreplace, file_info: {mode: 0600}}
      - {src: LICENSE, dst: /usr/share/doc/queens/copyright}
      - {src: .releaser/completions/queens.bash, dst: /usr/share/bash-completion/completions/queens}
      - {src: .releaser/completions/queens.zsh, dst: /usr/share/zsh/vendor-completions/_queens}
      - {src: .releaser/completions/queens.fish, dst: /usr/share/fish/vendor_completions.d/queens.fish}

checksum:
  name_template: checksums.txt
