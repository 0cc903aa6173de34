# Captured from RSpec 3.12 and Minitest 5.17.
version: 1
rules:
  - id: rspec
    description: Drops the passed examples of the documentation format, and keeps each failure and what examples printed.
    tool: Bash
    command: [rspec]
    orOutput: '^Finished in .* \(files took .* to load\)$'
    action: digest
    steps:
      - clean
      - drop: { lines: '^ +# \S*/(?:gems|lib/ruby)/', as: library frames }
      - keep: { lines: '^(?:Failures:$|Pending: |An error occurred |Top \d+ slowest )', until: '^Finished in ' }
      # A passed example has no mark of its own: it is an indented line of prose.
      - drop: { lines: '^(?:  )+[A-Za-z#.][^:={}]*$', unless: '\((?:FAILED|PENDING)|[Ee]rror\b.*\d', as: lines of the example list }
      - general
  - id: minitest
    description: Drops passed tests and keeps each failure and what tests printed.
    tool: Bash
    orOutput: '^\d+ runs, \d+ assertions, \d+ failures, '
    action: digest
    steps:
      - clean
      - drop: { lines: '^[\w:]+#test_[^=]* = [\d.]+ s = \.$', as: passed tests }
      - general
tests:
  - name: rspec keeps the failure, every print and the line to run it again
    call: { command: bundle exec rspec -fd, exitCode: 1, output: ./fixtures/rspec.failed.txt }
    settings: { min_chars: 0 }
    expect:
      rule: rspec
      keeps: [step 4 balance 70, 'got: 196', 'ledger_spec.rb:8', '57 examples, 1 failure', 'rspec ./spec/ledger_spec.rb:5']
      drops: [rounds to cents]
  - name: minitest behind rake keeps the failure and what it printed
    call: { command: rake test TESTOPTS=-v, exitCode: 1, output: ./fixtures/minitest.failed.txt }
    expect:
      rule: minitest
      keeps: [balance so far 196, 'Actual: 196', 'ledger_test.rb:8', '57 runs, 57 assertions, 1 failures']
      drops: [rounds_to_cents]
