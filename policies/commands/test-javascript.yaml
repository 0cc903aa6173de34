# Captured from Jest 30.5, Vitest 3.2, Mocha 12.0, AVA 6.4, Bun 1.5, Playwright 1.66 and node --test of Node 20.
# Not run: react-scripts test.
version: 1
rules:
  - id: jest
    description: Drops passed tests and fully covered files, and keeps each failure and what tests printed.
    tool: Bash
    command: [jest, react-scripts test]
    orOutput: '^Test Suites: .*\d total$'
    action: digest
    steps:
      - clean
      # A `describe` heading stands right above a test. A failure's report gives its whole name again.
      - drop: { lines: '^ {2,}[^\s✓√✕×●○✎]', until: '^ +[✓√] ', unless: '^(?! +[^\s✕×●○✎])', as: suite headings }
      - drop: { lines: '^ +[✓√] ', as: passed tests }
      - drop: { lines: '^ ?PASS ', indented: true, unless: '^ +(?:●|○|✎|console\.)', as: lines of passed files }
      - drop: &covered { lines: '^ *[^ |]+ *(?:\| +100 ){4}\|$', as: fully covered files }
      - drop: { lines: '^ {6}at (?:\S+\.)?log \(', examples: 1, as: more call sites of console.log }
      - general
  - id: vitest
    description: Drops passed tests and fully covered files, and keeps each failure and what tests printed.
    tool: Bash
    command: [vitest]
    orOutput: '^ (?:RUN  v\d|Test Files  \d)'
    action: digest
    steps:
      - clean
      - drop: { lines: '^ +✓ ', as: passed tests and files }
      - drop: *covered
      - drop: { lines: ['^⎯+(?:\[\d+/\d+\]⎯)?$', '^ +Start at  '], as: dividers and times }
      - general
tests:
  - name: jest behind npm test keeps both failures and every print
    call: { command: npm test, exitCode: 1, output: ./fixtures/jest.failed.txt }
    expect:
      rule: jest
      keeps: ['+   "balance": 196', 'ledger.test.js:11:38', 'src/balance.js:3:49', step 4 balance 70, step 7 balance 196, cart cache warmed, '2 failed, 57 passed, 59 total']
      drops: [rounds to cents, invoice.test.js]
      maxChars: 2500
  - name: jest shows failures that a pipe turned into exit code 0
    call: { command: npm test 2>&1 | tail -200, exitCode: 0, output: ./fixtures/jest.failed.txt }
    settings: { narrowed_max_chars: 0 }
    expect: { rule: jest, keeps: ['+   "balance": 196', '2 failed, 57 passed'] }
  - name: jest keeps the files that lack coverage
    call: { command: npx jest --coverage, exitCode: 0, output: ./fixtures/jest.coverage.txt }
    settings: { min_chars: 0 }
    expect: { rule: jest, keeps: [All files, balance.js, '59 passed, 59 total'], drops: [coupon.js] }
  - name: vitest keeps both failures and every print
    call: { command: pnpm test, exitCode: 1, output: ./fixtures/vitest.failed.txt }
    expect:
      rule: vitest
      keeps: ['+   "balance": 196', 'ledger.test.mjs:12:38', 'src/balance.js:3:49', step 4 balance 70, '2 failed | 57 passed (59)']
      drops: [rounds to cents]
      maxChars: 2200
  - name: mocha keeps both failures and every print
    call: { command: npm test, exitCode: 2, output: ./fixtures/mocha.failed.txt }
    expect:
      rule: long-output
      keeps: ['+   balance: 196', 'ledger.test.js:12:12', 'src/balance.js:3:49', step 4 balance 70, 57 passing, 2 failing]
      drops: [rounds to cents]
  - name: node --test keeps both failures and drops Node's own frames
    call: { command: node --test --test-reporter=spec, exitCode: 1, output: ./fixtures/node-test.spec.txt }
    expect:
      rule: long-output
      keeps: ['+   balance: 196', 'ledger.test.js:13:12', 'src/balance.js:3:49', step 4 balance 70, ℹ pass 57, ℹ fail 2]
      drops: [rounds to cents, Test.postRun]
  - name: ava keeps both failures and every print
    call: { command: npm test, exitCode: 1, output: ./fixtures/ava.failed.txt }
    expect:
      rule: long-output
      keeps: ['-   balance: 196', 'ledger.test.js:11', 'src/balance.js:3:49', step 4 balance 70, 2 tests failed]
      drops: [rounds to cents]
  - name: bun test keeps both failures and every print
    call: { command: bun test, exitCode: 1, output: ./fixtures/bun-test.failed.txt }
    expect:
      rule: long-output
      keeps: ['+   "balance": 196', 'ledger.test.js:12:38', 'src/balance.js:3:43', step 4 balance 70, 57 pass, 2 fail]
      drops: [rounds to cents]
  - name: playwright keeps both failures and where their context is
    call: { command: npx playwright test, exitCode: 1, output: ./fixtures/playwright.failed.txt }
    expect:
      rule: long-output
      keeps: ['+   "balance": 196', 'ledger.spec.js:12:38', error-context.md, step 4 balance 70, 2 failed, 57 passed]
      drops: [rounds to cents]
  - name: vitest shows little more than its totals when all is well
    call: { command: npx vitest run --reporter=verbose, exitCode: 0, output: ./fixtures/vitest.passed.txt }
    expect: { rule: vitest, keeps: [cart cache warmed, 59 passed (59)], maxChars: 600 }
  - name: playwright shows little more than its totals when all is well
    call: { command: npx playwright test, exitCode: 0, output: ./fixtures/playwright.passed.txt }
    expect: { rule: long-output, keeps: [cart cache warmed, 59 passed], maxChars: 600 }
