# Runners that speak the Test Anything Protocol.
# Captured from node --test of Node 20, node-tap 21.8, prove of Perl 5.36 and Bats 1.8.
version: 1
rules:
  - id: tap
    description: Drops passed tests with their details, and keeps each failure, skips and what tests printed.
    tool: Bash
    command: [prove, bats, tap, tape]
    orOutput: '^(?:TAP version \d+|1\.\.\d+)$'
    action: digest
    steps:
      - clean
      - drop: { lines: '^ *ok \d+', indented: true, unless: ['# (?:SKIP|skip|TODO)', '^ *(?!ok \d|---$|\.\.\.$|duration_ms: |type: )\S'], as: lines of passed tests }
      - drop: { lines: '^ *ok \d+', unless: '# (?:SKIP|skip|TODO)', as: lines of passed tests }
      - drop:
          lines:
            - '^ *(?:# Subtest: |# time=|ok$)'
            - '^\S+ \.{2,}(?: ok)?$'
            - '^ +(?:---$|\.\.\.$|duration_ms: |type: .(?:test|suite).$|failureType: .testCodeFailure.$|- --import=)'
          as: lines of plans, headings and timings
      # The first plan stays, since it is the only total that Bats prints.
      - drop: { lines: '^ *1\.\.[1-9]\d*$', examples: 1, as: 'lines of plans, headings and timings' }
      - drop: { lines: '^ +\S.*\(node:[\w/]+:\d+:\d+\)$', as: Node frames }
      - general
tests:
  - name: node --test keeps both failures and every print
    call: { command: node --test, exitCode: 1, output: ./fixtures/node-test.tap.txt }
    expect:
      rule: tap
      keeps: [not ok 4 - ledger settles the month, '+   balance: 196', 'src/balance.js:3:49', step 4 balance 70, '# pass 22', '# fail 2']
      drops: [rounds to cents, Test.postRun]
      maxChars: 2000
  - name: node-tap keeps the diff and every print
    call: { command: npx tap, exitCode: 1, output: ./fixtures/tap.failed.txt }
    expect:
      rule: tap
      keeps: ['+  "balance": 196', 'tap/ledger.test.js:11:7', step 4 balance 70, cart cache warmed, 'pass: 22, fail: 1']
      drops: [tax rounds to cents]
  - name: prove keeps the failure and its report
    call: { command: prove -v t, exitCode: 1, output: ./fixtures/prove.failed.txt }
    expect:
      rule: tap
      keeps: ["got: '196'", t/ledger.t line 6, balance so far 196, 'Files=8, Tests=57', 'Result: FAIL']
      drops: [rounds to cents]
  - name: bats keeps the failure and what it printed
    call: { command: bats test, exitCode: 1, output: ./fixtures/bats.failed.txt }
    settings: { min_chars: 0 }
    expect: { rule: tap, keeps: ['1..57', not ok 25 settles the month, 'ledger.bats, line 12', balance so far 196], drops: [rounds to cents] }
