# Captured from Cargo 1.95 with Clippy, and cargo-nextest 0.9. Not run: cargo doc, rustc alone.
version: 1
rules:
  - id: cargo
    description: Drops compiled crates and passed tests, groups warnings, and keeps errors and failed tests with what they printed.
    tool: Bash
    command: [cargo build, cargo b, cargo check, cargo c, cargo clippy, cargo doc, cargo test, cargo t, cargo nextest, rustc]
    orOutput: '^(?:test result: (?:ok|FAILED)\. \d|error: could not compile `| {4}Finished `\w+` profile )'
    action: digest
    steps:
      - clean
      - group: { lines: '^warning: (?!.* generated \d+ warning)', until: '^(?![ \d]*(?:[|=+~-]|:::)| {10}|help: |note: |\.\.\.)', places: 600 }
      - drop: { lines: '^ +(?:Compiling|Checking|Documenting|Downloaded|Fresh|Adding) \S+ v\d', as: crates }
      - drop: { lines: ['^test .* \.\.\. ok$', '^ +PASS \[ *[\d.]+s\] '], as: passed tests }
      - drop:
          lines:
            - '^ +\|$'
            - '^ += help: for further information visit '
            - '^(?:For more information about (?:this|an) error|Some errors have detailed explanations)'
            - '^ *note: (?:run with `RUST_BACKTRACE|Some details are omitted)'
            - '^ *running \d+ tests?$'
          as: lines of margins and hints
      - drop: { lines: '^ +at /rustc/', before: 1, as: lines of standard library frames }
      - general
tests:
  - name: cargo build keeps each error with its help, and groups the warnings
    call: { command: cargo build, exitCode: 101, output: ./fixtures/cargo-build.failed.txt }
    expect:
      rule: cargo
      keeps: [cannot find value `journal`, 'src/order.rs:7:5', 3.to_string(), unused variable, 'src/tax.rs:2', 2 previous errors]
      drops: [Compiling shop-tax, _spare_tax]
  - name: cargo check is recognised behind make
    call: { command: make check, exitCode: 2, output: ./fixtures/cargo-check.failed.txt }
    expect: { rule: cargo, keeps: [cannot find value `journal`, 'expected `String`, found integer'], drops: [Checking shop-tax] }
  - name: cargo clippy keeps one of each lint and the places of the rest
    call: { command: cargo clippy, exitCode: 0, output: ./fixtures/cargo-clippy.warned.txt }
    expect:
      rule: cargo
      keeps: ['clippy::needless_return', 'clippy::ptr_arg', 'src/tax.rs:3', generated 24 warnings]
      maxChars: 1900
  - name: cargo test keeps the failure, every print and the user's frames
    call: { command: RUST_BACKTRACE=1 cargo test, exitCode: 101, output: ./fixtures/cargo-test.failed.txt }
    expect:
      rule: cargo
      keeps: [step 4 balance 70, 'left: 196', './src/ledger.rs:14:27', 56 passed; 1 failed]
      drops: [rounds_to_cents, panic_fmt]
  - name: cargo nextest keeps the failure and every print
    call: { command: cargo nextest run, exitCode: 100, output: ./fixtures/cargo-nextest.failed.txt }
    expect: { rule: cargo, keeps: [step 4 balance 70, 'left: 196', 'src/ledger.rs:17:9', '56 passed, 1 failed'], drops: [rounds_to_cents] }
