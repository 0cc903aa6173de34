# Captured from PHPUnit 9.6, which needs no rule.
version: 1
tests:
  - name: phpunit keeps the failure and what it printed
    call: { command: vendor/bin/phpunit --testdox, exitCode: 1, output: ./fixtures/phpunit.failed.txt }
    settings: { min_chars: 0 }
    expect:
      rule: long-output
      keeps: [196 is identical to 200, 'LedgerTest.php:6', balance so far 196, 'Tests: 57, Assertions: 57, Failures: 1']
      drops: [Rounds to cents]
