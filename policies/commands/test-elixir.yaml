# Captured from Elixir 1.14.
version: 1
rules:
  - id: mix-test
    description: Drops the list of tests that --trace prints, and keeps each failure and what tests printed.
    tool: Bash
    command: [mix test]
    action: digest
    steps:
      - clean
      - drop: { lines: ['^  \* (?:doc)?test .* \[L#\d+\]$', '^[\w.]+ \[\S+\.exs\]$'], as: lines of the test list }
      - general
tests:
  - name: mix test keeps the failure and what it printed
    call: { command: mix test --trace, exitCode: 2, output: ./fixtures/mix-test.failed.txt }
    expect:
      rule: mix-test
      keeps: [balance so far 196, 'left:  196', 'ledger_test.exs:8', '"spare" is unused', '57 tests, 1 failure']
      drops: [rounds to cents]
