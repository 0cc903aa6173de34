# Captured from GoogleTest 1.12, CTest 3.25 and Meson 1.12.
version: 1
rules:
  - id: ctest
    description: Drops passed tests and keeps the output of failed ones.
    tool: Bash
    command: [ctest, meson test]
    orOutput: '^\d+% tests passed, \d+ tests failed out of '
    action: digest
    steps:
      - clean
      - drop: { lines: ['^ *\d+/\d+ Test +#\d+: .* Passed +[\d.]+ sec$', '^ *\d+/\d+ .* OK +[\d.]+s$'], as: passed tests }
      - drop: { lines: '^ +Start +\d+: ', as: progress lines }
      # GoogleTest: a test that crashes gets no verdict, and only its RUN line names it.
      - drop: &passed { lines: '^(?:\d+: )?\[ RUN      \] ', through: '\S', unless: '^(?!(?:\d+: )?\[ +(?:RUN|OK) +\] )', as: lines of passed tests }
      - drop: &suites { lines: '^(?:\d+: )?\[-{10}\] ', as: progress lines }
      - general
  - id: gtest
    description: Drops passed tests, and keeps each failed or crashed one with what it printed.
    tool: Bash
    orOutput: '^\[==========\] Running \d+ tests? from '
    action: digest
    steps:
      - clean
      - drop: *passed
      - drop: *suites
      - general
tests:
  - name: ctest keeps the output of the failed test
    call: { command: ctest --output-on-failure, exitCode: 8, output: ./fixtures/ctest.failed.txt }
    expect: { rule: ctest, keeps: ['balance 196, wanted 200', 11 - ledger_store (Failed), 1 tests failed out of 24], drops: [cart_view] }
  - name: meson test keeps the output of the failed test
    call: { command: meson test -C build --print-errorlogs, exitCode: 1, output: ./fixtures/meson.test.txt }
    settings: { min_chars: 0 }
    expect: { rule: ctest, keeps: ['balance 196, wanted 200', 'shop:ledger_store  FAIL', 'Fail: '], drops: [cart_view] }
  - name: a GoogleTest program keeps its failure and every print
    call: { command: ./build/shop_tests, exitCode: 1, output: ./fixtures/gtest.failed.txt }
    expect:
      rule: gtest
      keeps: [step 4 balance 70, 't.cpp:17: Failure', 'Which is: 196', '[  PASSED  ] 31 tests', 1 FAILED TEST]
      drops: [AcceptsAnEmptyList]
      maxChars: 900
  - name: a GoogleTest program names the test that ended the process
    call: { command: ./build/shop_tests, exitCode: 3, output: ./fixtures/gtest.exit.txt }
    expect: { rule: gtest, keeps: [Tax.Quits], drops: [RoundsToCents] }
