# Captured from pytest 9.1 (with xdist 3.8 and cov 7.1), unittest of Python 3.12 and tox 4.50.
version: 1
rules:
  - id: pytest
    description: Drops passed tests and library source, and keeps each failure with what it printed.
    tool: Bash
    command: [pytest, py.test]
    orOutput: '^=+ (?:test session starts|short test summary info) =+$'
    action: digest
    steps:
      - clean
      # xdist names each test twice: as it starts, and with its verdict.
      - drop: { lines: '^[^\s:]+::\S+$', until: '^\[gw\d+\] ', unless: '^(?![^\s:]+::\S+$|$)', as: lines of progress and setup }
      - drop:
          lines: ['^[^\s:]+::.* PASSED(?: +\[ *\d+%\])?$', '^\[gw\d+\] (?:\[ *\d+%\] )?PASSED ', '^PASSED(?: +\[ *\d+%\]$| \S+::|$)']
          as: passed tests
      - drop:
          lines:
            - '^(?:\S+\.py )?[.sx]+ +\[ *\d+%\]$'
            - '^(?:platform \w+ -- Python|cachedir:|plugins:|configfile:|hypothesis profile|asyncio: mode|-- Docs: https)'
            - '^(?:_ ){20}'
          as: lines of progress and setup
      - drop: { lines: '^\S+\.py +\d+ +0 +(?:\d+ +0 +)?100%$', as: fully covered files }
      - drop:
          lines: '^(?:\S*/)?(?:site-packages|lib/python3[.\d]*)/\S+:\d+: in \S+$'
          indented: true
          as: lines of library frames
      # The long traceback prints a whole function down to the line that raised.
      - drop:
          lines: '^ {4}(?:async )?def (?!test)'
          until: '^(?:>|\S+:\d+: )'
          unless: '^(?! |$)'
          as: lines of source above the failing line
      - general
tests:
  - name: pytest keeps both failures, every debug print and the user's frames
    call: { command: cd api && pytest -v tests, exitCode: 1, output: ./fixtures/pytest.failed.txt }
    expect:
      rule: pytest
      keeps: ['assert 3045 == 200', "0 0\n1 7\n2 21", "14 735\n15 840", '29 3045', 'shop/balance.py:5', 'JSONDecodeError: Expecting property name', 'use price_of()', 'needs a database', '2 failed, 64 passed, 1 skipped']
      drops: [rounds_to_cents, Decode a JSON document, cachedir]
      maxChars: 3200
  - name: pytest drops passed tests and keeps warnings when all is well
    call: { command: pytest -v, exitCode: 0, output: ./fixtures/pytest.passed.txt }
    expect: { rule: pytest, keeps: [use price_of(), '50 passed, 1 skipped'], drops: [rounds_to_cents], maxChars: 1400 }
  - name: pytest shows the one failure among 300 with the runner's own totals
    call: { command: python -m pytest many, exitCode: 1, output: ./fixtures/pytest.one-of-300.txt }
    settings: { min_chars: 0 }
    expect: { rule: pytest, keeps: ['assert 151 != 151', '1 failed, 299 passed'] }
  - name: pytest shows a failure that a pipe turned into exit code 0
    call: { command: make test 2>&1 | tail -200, exitCode: 0, output: ./fixtures/pytest.failed.txt }
    settings: { narrowed_max_chars: 0 }
    expect: { rule: pytest, keeps: ['assert 3045 == 200', '2 failed, 64 passed'] }
  - name: pytest shows a conftest that does not import
    call: { command: pytest broken, exitCode: 4, output: ./fixtures/pytest.conftest.txt }
    settings: { min_chars: 0 }
    expect: { rule: pytest, keeps: ['broken/conftest.py:1', "No module named 'shop.settings'"] }
  - name: pytest under xdist keeps the failure and the files that lack coverage
    call: { command: uv run pytest -v -n 2 --cov, exitCode: 1, output: ./fixtures/pytest.xdist.txt }
    expect:
      rule: pytest
      keeps: ['assert 3045 == 200', shop/balance.py, TOTAL, '1 failed, 21 passed']
      drops: [rounds_to_cents, shop/__init__.py]
  - name: pytest keeps a lone failure beside a broken fixture's errors
    call: { command: pytest -q fix, exitCode: 1, output: ./fixtures/pytest.fixture.txt }
    expect: { rule: pytest, keeps: [database shop_test is not running, 'assert (1 + 1) == 3', '1 failed, 8 errors'] }
  - name: tox gets the filter of the runner inside and keeps each environment's verdict
    call: { command: tox, exitCode: 1, output: ./fixtures/tox.failed.txt }
    expect: { rule: pytest, keeps: ['assert 3045 == 200', 'unit: FAIL code 1', 'lint: OK'], drops: [rounds_to_cents] }
  - name: unittest behind make keeps both tracebacks and every print
    call: { command: make test, exitCode: 2, output: ./fixtures/unittest.failed.txt }
    expect:
      rule: long-output
      keeps: ['AssertionError: 3045 != 200', 'shop/balance.py", line 5', 'FAILED (failures=1, errors=1)', Ran 59 tests, 15 840]
      drops: [test_rounds_to_cents]
