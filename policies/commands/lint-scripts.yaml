# Captured from ShellCheck 0.9, RuboCop 1.39, yamllint 1.38 and PHP_CodeSniffer 3.7, which need no rule.
# Not run: hadolint.
version: 1
tests:
  - name: shellcheck keeps each code
    call: { command: shellcheck bin/*.sh, exitCode: 1, output: ./fixtures/shellcheck.failed.txt }
    expect: { rule: long-output, keeps: [SC2164, SC2086, SC2006, SC2077, SC2115, SC2154, bin/ledger.sh line 6, bin/tax.sh], maxChars: 2500 }
  - name: rubocop keeps the rare offense
    call: { command: bundle exec rubocop lib, exitCode: 1, output: ./fixtures/rubocop.failed.txt }
    expect: { rule: long-output, keeps: [Security/Eval, eval(gets), 'lib/tax.rb:2,3', 50 offenses detected], maxChars: 2500 }
  - name: yamllint keeps the rare problem under its file
    call: { command: yamllint conf, exitCode: 1, output: ./fixtures/yamllint.failed.txt }
    expect: { rule: long-output, keeps: [duplication of key "key0", "conf/ledger.yaml\n", 'conf/tax.yaml:1,2,3'], maxChars: 1600 }
  - name: phpcs keeps each file's total and the rare complaints
    call: { command: vendor/bin/phpcs --standard=PSR12 -s tests, exitCode: 2, output: ./fixtures/phpcs.failed.txt }
    expect: { rule: long-output, keeps: [tests/CartTest.php, tests/LedgerTest.php, FOUND 38 ERRORS, Each class must be in a namespace], maxChars: 6500 }
