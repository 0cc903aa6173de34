# Captured from Go 1.26, golangci-lint 2.12 and Staticcheck 2023.1.
version: 1
rules:
  - id: go-build
    description: Keeps each distinct error and the places of its repeats.
    tool: Bash
    command: [go build, go vet]
    action: digest
    steps:
      - clean
      - drop: { lines: '^go: downloading ', as: downloads }
      - drop: { lines: '^# \[?[\w./-]+\]?$', as: package headings }
      - group: { lines: '^(?<file>[^\s:]+\.go):(?<line>\d+):\d+: (?<key>declared and not used|undefined: \S+$)', places: 600 }
      - general
tests:
  - name: golangci-lint keeps the rare issues among a hundred
    call: { command: golangci-lint run ./..., exitCode: 1, output: ./fixtures/golangci-lint.failed.txt }
    expect: { rule: long-output, keeps: [self-assignment of a, SA4000, ST1005, os.Remove, 'lint/order/order.go:10,16,22', 98 issues], maxChars: 3200 }
  - name: go build keeps each distinct error
    call: { command: go build ./..., exitCode: 1, output: ./fixtures/go-build.failed.txt }
    expect: { rule: go-build, keeps: ['undefined: priceOf', declared and not used, cannot use 3, 'bad/coupon/coupon.go:4,9'], maxChars: 1500 }
  - name: go vet keeps the rare finding
    call: { command: go vet ./..., exitCode: 1, output: ./fixtures/go-vet.failed.txt }
    settings: { min_chars: 0 }
    expect: { rule: go-build, keeps: ['lint/ledger/ledger.go:30:2: self-assignment of a', of wrong type string] }
  - name: staticcheck keeps the rare finding
    call: { command: staticcheck ./..., exitCode: 1, output: ./fixtures/staticcheck.failed.txt }
    expect: { rule: long-output, keeps: [SA4000, SA5009, ST1005, U1000], maxChars: 2200 }
