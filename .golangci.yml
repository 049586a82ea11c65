version: "2"
run:
  build-tags: [browser, dist, released, record]
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, durationcheck, errorlint, gocritic, intrange, misspell, noctx, nolintlint, unconvert, usestdlibvars]
  settings:
    # The import rule of docs/architecture.md. Tests may import anything.
    depguard:
      rules:
        base:
          list-mode: lax
          files: ["${config-path}/internal/base/**", "!$test"]
          allow:
            - github.com/queens/queens/internal/base/fault
          deny: [{pkg: github.com/queens/queens, desc: "base imports nothing of ours but its own faults"}]
        solver:
          list-mode: lax
          files: ["${config-path}/solver/**", "!$test"]
          allow:
            - github.com/queens/queens/internal/base
            - github.com/queens/queens/solver
          deny: [{pkg: github.com/queens/queens, desc: "solver imports only base"}]
        format:
          list-mode: lax
          files: ["${config-path}/internal/format/**", "!$test"]
          allow:
            - github.com/queens/queens/internal/base
            - github.com/queens/queens/solver
            - github.com/queens/queens/internal/format
          deny: [{pkg: github.com/queens/queens, desc: "format imports only solver and base"}]
        problems:
          list-mode: lax
          files: ["${config-path}/problems/**", "!$test"]
          allow:
            - github.com/queens/queens/solver
            - github.com/queens/queens/internal/format
          deny: [{pkg: github.com/queens/queens, desc: "problems imports only format and solver"}]
        storage:
          list-mode: lax
          files: ["${config-path}/internal/storage/**", "!$test"]
          allow:
            - github.com/queens/queens/internal/base
            - github.com/queens/queens/solver
            - github.com/queens/queens/internal/storage
            - github.com/queens/queens/migrations
          deny: [{pkg: github.com/queens/queens, desc: "storage imports only solver, base and the migrations"}]
        store:
          list-mode: lax
          files: ["${config-path}/internal/store/**", "!$test"]
          allow:
            - github.com/queens/queens/internal/base
            - github.com/queens/queens/solver
            - github.com/queens/queens/internal/storage
          deny: [{pkg: github.com/queens/queens, desc: "store imports only storage, solver and base"}]
        jobs:
          list-mode: lax
          files: ["${config-path}/internal/jobs/**", "!$test"]
          allow:
            - github.com/queens/queens/internal/base
            - github.com/queens/queens/solver
            - github.com/queens/queens/internal/storage
            - github.com/queens/queens/internal/store
            - github.com/queens/queens/internal/jobs
          deny: [{pkg: github.com/queens/queens, desc: "jobs imports only store and what lies below it"}]
        api:
          list-mode: lax
          files: ["${config-path}/jobs/**", "${config-path}/store/**", "!$test"]
          allow:
            - github.com/queens/queens/solver
            - github.com/queens/queens/store
            - github.com/queens/queens/internal/store
            - github.com/queens/queens/internal/jobs$
          deny: [{pkg: github.com/queens/queens, desc: "the Go API only passes calls on"}]
        record:
          list-mode: lax
          files: ["${config-path}/internal/app/record/**", "!$test"]
          allow:
            - github.com/queens/queens/internal/base
            - github.com/queens/queens/solver
            - github.com/queens/queens/internal/format
            - github.com/queens/queens/internal/store
            - github.com/queens/queens/internal/app/audit
          deny: [{pkg: github.com/queens/queens, desc: "records are made from values, and call no use case"}]
        service:
          list-mode: lax
          files: ["${config-path}/internal/app/service/**", "${config-path}/internal/app/request/**", "${config-path}/internal/app/selection/**", "${config-path}/internal/app/audit/**", "${config-path}/internal/app/generate/**", "${config-path}/internal/app/local/**", "!$test"]
          allow:
            - github.com/queens/queens/internal/base
            - github.com/queens/queens/solver
            - github.com/queens/queens/internal/format
            - github.com/queens/queens/internal/storage
            - github.com/queens/queens/internal/store
            - github.com/queens/queens/internal/jobs$
            - github.com/queens/queens/internal/app/record
            - github.com/queens/queens/internal/app/selection
            - github.com/queens/queens/internal/app/audit
            - github.com/queens/queens/internal/app/local
            - github.com/queens/queens/internal/app/request
            - github.com/queens/queens/internal/app/compute
          deny: [{pkg: github.com/queens/queens, desc: "use cases know no interface"}]
        compute:
          list-mode: lax
          files: ["${config-path}/internal/app/compute/**", "!$test"]
          allow:
            - github.com/queens/queens/internal/base
            - github.com/queens/queens/solver
            - github.com/queens/queens/internal/format
            - github.com/queens/queens/internal/store
            - github.com/queens/queens/internal/app/record
            - github.com/queens/queens/internal/app/audit
          deny: [{pkg: github.com/queens/queens, desc: "these use cases need no server"}]
        interfaces:
          list-mode: lax
          files: ["${config-path}/cmd/**", "${config-path}/internal/app/cli/**", "${config-path}/internal/app/web/**", "!$test"]
          allow:
            - github.com/queens/queens/internal/base
            - github.com/queens/queens/solver
            - github.com/queens/queens/internal/format
            - github.com/queens/queens/internal/store
            - github.com/queens/queens/internal/jobs$
            - github.com/queens/queens/internal/app
          deny: [{pkg: github.com/queens/queens, desc: "an interface reaches storage only through the service"}]
    staticcheck:
      dot-import-whitelist:
        - github.com/mmcloughlin/avo/build
        - github.com/mmcloughlin/avo/operand
        - github.com/queens/queens/solver/internal/asm/emit
    misspell:
      ignore-rules: [cancelled]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
