# Captured from Go 1.26 and gotestsum 1.8.
version: 1
rules:
  - id: go-test-failed
    description: Drops passed tests with all that they logged, and keeps each failure with its log.
    tool: Bash
    command: &commands [go test, gotestsum]
    orOutput: &signature '^(?:--- (?:PASS|FAIL): Test|(?:ok  |FAIL)\t\S+\t(?:\d|\(cached\)))'
    output: '^--- FAIL: '
    action: digest
    steps:
      - clean
      # Parallel tests interleave their lines, so a stretch that holds one stays.
      - drop:
          lines: '^=== RUN +[^/]+$'
          until: '^=== RUN +[^/]+$'
          through: '^--- '
          unless: '^(?:--- (?!PASS)|=== (?!RUN)|FAIL|panic: |fatal error: |WARNING: DATA RACE)'
          as: lines of passed tests
      - drop: &progress { lines: ['^=== (?:PAUSE|CONT|NAME) ', '^=== RUN +[^/]+/', '^PASS$'], as: lines of progress }
      - drop: { lines: ['^ *--- PASS: ', '^PASS \S+(?: \(\d|$)'], as: lines of passed tests }
      - keep: { lines: '^(?:FAIL\t|panic: |fatal error: )', before: 1 }
      - drop: { lines: '^=== RUN ', as: lines of progress }
      - drop: { lines: '^ok  \t', examples: 3, as: more passed packages }
      - drop: &untested { lines: '^\? +\t\S+\t\[no test files\]$', as: packages with no test files }
      - general
  - id: go-test
    description: Drops the passed tests that logged nothing, and keeps the verdicts of packages.
    tool: Bash
    command: *commands
    orOutput: *signature
    action: digest
    steps:
      - clean
      - drop: *progress
      - drop: { lines: ['^ +--- PASS: ', '^PASS \S+\.\S+ \(\d'], as: lines of passed tests }
      # A test that ends the process gets no verdict, and only its RUN line names it.
      - drop: { lines: '^=== RUN ', through: '^--- ', unless: '^(?!=== RUN |--- PASS: )', as: lines of passed tests }
      - drop: { lines: '^--- PASS: ', as: lines of passed tests }
      - drop: { lines: '^ok  \t', examples: 12, as: more passed packages }
      - keep: { lines: '^ok  \t' }
      - drop: *untested
      - general
tests:
  - name: go test -v keeps each failure, its log and the user's frames of a panic
    call: { command: go test -v ./..., exitCode: 1, output: ./fixtures/go-test.failed.txt }
    expect:
      rule: go-test-failed
      keeps: ['rate for two = 19, want 21', '--- FAIL: TestTable/two', step 4 balance 70, 'balance = 196, want 200', index out of range, 'order/order.go:3', "FAIL\texample.com/shop/ledger"]
      drops: [TestRoundsToCents, === PAUSE, cart cache warmed]
      maxChars: 2000
  - name: go test names the test that ended the process
    call: { command: go test -v ./..., exitCode: 1, output: ./fixtures/go-test.exit.txt }
    expect: { rule: go-test, keeps: [TestQuits, "FAIL\texample.com/shop"], drops: [TestCartRoundsToCents] }
  - name: go test is recognised behind make
    call: { command: make test, exitCode: 2, output: ./fixtures/go-test.quiet.txt }
    settings: { min_chars: 0 }
    expect: { rule: go-test-failed, keeps: [step 4 balance 70, 'balance = 196, want 200', 'order/order.go:3'] }
  - name: gotestsum keeps each failure and the totals
    call: { command: gotestsum --format testname, exitCode: 1, output: ./fixtures/gotestsum.failed.txt }
    expect:
      rule: go-test-failed
      keeps: ['rate for two = 19, want 21', step 4 balance 70, 'order/order.go:3', 'DONE 54 tests, 4 failures']
      drops: [TestRoundsToCents]
  - name: go test keeps what passed tests logged when nothing failed
    call: { command: go test -v ./cart ./tax, exitCode: 0, output: ./fixtures/go-test.passed.txt }
    settings: { min_chars: 0 }
    expect: { rule: go-test, keeps: [cart cache warmed, "ok  \texample.com/shop/tax"], drops: [TestRoundsToCents] }
